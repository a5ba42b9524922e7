"""The learner's settings, from one TOML file."""

import json
from collections.abc import Mapping, MutableMapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import msgspec
from msgspec import Meta, Struct

from quizapp.errors import QuizappError
from quizapp.files import write_atomically
from quizapp.scheduling.parameters import HIGHEST_RETENTION, LOWEST_RETENTION
from quizapp.suggest import did_you_mean

if TYPE_CHECKING:
    from quizapp.study.library import Library

# Listed here, since asking Textual would add 200 ms to every command. A test compares the two.
THEMES = (
    *("quizapp-dark", "quizapp-light", "ansi-dark", "ansi-light", "atom-one-dark"),
    *("atom-one-light", "catppuccin-frappe", "catppuccin-latte", "catppuccin-macchiato"),
    *("catppuccin-mocha", "dracula", "flexoki", "gruvbox", "monokai", "nord", "rose-pine"),
    *("rose-pine-dawn", "rose-pine-moon", "solarized-dark", "solarized-light", "textual-dark"),
    *("textual-light", "tokyo-night"),
)

Limit = Annotated[int, Meta(ge=0, le=99_999)]


class DeckLimits(Struct, frozen=True):
    """For a deck, or for each deck of a course. The overall limits hold as well."""

    new_per_day: Limit | None = None
    reviews_per_day: Limit | None = None


LIMITS = DeckLimits.__struct_fields__


class Settings(Struct, frozen=True):
    retention: Annotated[float, Meta(ge=LOWEST_RETENTION, le=HIGHEST_RETENTION)] = 0.9
    new_per_day: Limit = 20
    reviews_per_day: Limit = 9_999
    day_starts_at: Annotated[int, Meta(ge=0, le=23)] = 4
    longest_interval: Annotated[int, Meta(ge=1, le=36_500)] = 3_650
    leech_lapses: Annotated[int, Meta(ge=2, le=99)] = 6
    theme: str = THEMES[0]
    decks: dict[str, DeckLimits] = {}


def load_settings(path: Path) -> Settings:
    return _parse(path, _text_of(path)) if path.exists() else Settings()


def save_settings(library: "Library", changes: Mapping[str, Any]) -> None:
    """Set these keys in the file and in the library, leaving the rest of the file as it is.

    A deck's limits are nested as in the file, and None removes a key.
    """
    import tomlkit
    from tomlkit.exceptions import TOMLKitError

    path = library.home.settings
    before = _text_of(path) if path.exists() else ""
    try:
        document = tomlkit.parse(before.replace("\r\n", "\n"))
    except TOMLKitError as error:
        raise QuizappError(f"{path}: {error}") from None
    _merge(document, changes)
    after = document.as_string().replace("\n", "\r\n" if "\r\n" in before else "\n")
    settings = _parse(path, after)
    if after != before:
        write_atomically(path, after.encode())
    library.settings = settings


def settings_from(values: Mapping[str, Any]) -> Settings:
    """Raises with the key of every bad value."""
    overall = {key: value for key, value in values.items() if key != "decks"}
    if "retention" in overall:
        overall["retention"] = _as_share(overall["retention"])
    faults = _faults(Settings, overall, "")
    theme = overall.get("theme", THEMES[0])
    if isinstance(theme, str) and theme not in THEMES:
        guess = did_you_mean(theme, THEMES) or f" The themes are {', '.join(THEMES)}."
        faults.append(f"'theme' cannot be {theme!r}.{guess}")
    decks = values.get("decks", {})
    if not (isinstance(decks, dict) and all(isinstance(each, dict) for each in decks.values())):
        faults.append("'decks' takes a table for each deck, such as [decks.spanish].")
    else:
        for name, limits in decks.items():
            faults += _faults(DeckLimits, limits, f"decks.{name}.")
    if faults:
        raise QuizappError(" ".join(faults))
    settings = msgspec.convert({**overall, "decks": decks}, Settings, strict=False)
    # A default that the learner never chose must not cap a deck's limit that they did.
    raised = {
        key: max(getattr(each, key) or 0 for each in (settings, *settings.decks.values()))
        for key in LIMITS
        if key not in overall
    }
    return msgspec.structs.replace(settings, **raised)


def _text_of(path: Path) -> str:
    data = path.read_bytes()
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise QuizappError(f"{path} is not Unicode text. Save it again as UTF-8.") from None


def _parse(path: Path, text: str) -> Settings:
    import tomllib

    try:
        return settings_from(tomllib.loads(text))
    except (tomllib.TOMLDecodeError, QuizappError) as error:
        raise QuizappError(f"{path}: {error}") from None


def _merge(table: MutableMapping[str, Any], changes: Mapping[str, Any]) -> None:
    for key, value in changes.items():
        if isinstance(value, Mapping):
            is_there = isinstance(table.get(key), MutableMapping)
            inner = table[key] if is_there else {}
            _merge(inner, value)
            if not inner:
                table.pop(key, None)
            elif not is_there:
                table[key] = inner
        elif value is None:
            table.pop(key, None)
        else:
            table[key] = value


def _as_share(value: object) -> object:
    """90 and "90%" both mean 0.9."""
    try:
        percent = float(str(value).strip().removesuffix("%").replace(",", "."))
    except ValueError:
        return value
    return round(percent / 100, 6) if 85 <= percent <= 97 else value


def _faults(shape: type[Struct], values: Mapping[str, Any], prefix: str) -> list[str]:
    types = {field.name: field.type for field in msgspec.structs.fields(shape)}
    faults = []
    for key, value in values.items():
        if key not in types:
            faults.append(f"There is no setting '{prefix}{key}'.{_advice(key, list(types))}")
            continue
        try:
            msgspec.convert(value, types[key], strict=False)
        except msgspec.ValidationError:
            shown = repr(value) if isinstance(value, str) else str(value).lower()
            faults.append(f"'{prefix}{key}' must be {_expected(types[key])}, not {shown}.")
    return faults


def _advice(key: str, known: list[str]) -> str:
    if key in Settings.__struct_fields__:
        return " It holds for all decks, so it goes above the first [table]."
    return did_you_mean(key, known) or f" The settings here are {', '.join(known)}."


def _expected(annotation: Any) -> str:
    from msgspec import inspect

    kind = inspect.type_info(annotation)
    match kind.types[0] if isinstance(kind, inspect.UnionType) else kind:
        case inspect.IntType(ge=low, le=high):
            return f"a whole number from {low} to {high}"
        case inspect.FloatType(ge=low, le=high):
            return f"a number from {low} to {high}"
    return "text in quotes"
