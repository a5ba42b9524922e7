"""The learner's settings, from one TOML file."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from quizapp.errors import QuizappError
from quizapp.suggest import did_you_mean

Limit = Annotated[int, Meta(ge=0, le=99_999)]


class DeckLimits(Struct, frozen=True):
    """For a deck, or for each deck of a course. The overall limits hold as well."""

    new_per_day: Limit | None = None
    reviews_per_day: Limit | None = None


class Settings(Struct, frozen=True):
    retention: Annotated[float, Meta(ge=0.85, le=0.97)] = 0.9
    new_per_day: Limit = 20
    reviews_per_day: Limit = 9_999
    day_starts_at: Annotated[int, Meta(ge=0, le=23)] = 4
    longest_interval: Annotated[int, Meta(ge=1, le=36_500)] = 3_650
    leech_lapses: Annotated[int, Meta(ge=2, le=99)] = 6
    theme: str = "quizapp-dark"
    decks: dict[str, DeckLimits] = {}


def load_settings(path: Path) -> Settings:
    if not path.exists():
        return Settings()
    import tomllib

    try:
        return settings_from(tomllib.loads(path.read_text(encoding="utf-8-sig")))
    except (tomllib.TOMLDecodeError, UnicodeDecodeError, QuizappError) as error:
        raise QuizappError(f"{path}: {error}") from None


def settings_from(values: Mapping[str, Any]) -> Settings:
    """Raises with the key of every bad value."""
    faults = _faults(Settings, {key: value for key, value in values.items() if key != "decks"}, "")
    decks = values.get("decks", {})
    if not (isinstance(decks, dict) and all(isinstance(each, dict) for each in decks.values())):
        faults.append("'decks' takes a table for each deck, such as [decks.spanish].")
    else:
        for name, limits in decks.items():
            faults += _faults(DeckLimits, limits, f"decks.{name}.")
    if faults:
        raise QuizappError(" ".join(faults))
    return msgspec.convert(values, Settings, strict=False)


def _faults(shape: type[Struct], values: Mapping[str, Any], prefix: str) -> list[str]:
    types = {field.name: field.type for field in msgspec.structs.fields(shape)}
    faults = []
    for key, value in values.items():
        if key not in types:
            faults.append(f"There is no setting '{prefix}{key}'.{did_you_mean(key, types)}")
            continue
        try:
            msgspec.convert(value, types[key], strict=False)
        except msgspec.ValidationError:
            faults.append(f"'{prefix}{key}' must be {_expected(types[key])}, not {value!r}.")
    return faults


def _expected(annotation: Any) -> str:
    from msgspec import inspect

    kind = inspect.type_info(annotation)
    match kind.types[0] if isinstance(kind, inspect.UnionType) else kind:
        case inspect.IntType(ge=low, le=high):
            return f"a whole number from {low} to {high}"
        case inspect.FloatType(ge=low, le=high):
            return f"a number from {low} to {high}"
    return "text in quotes"
