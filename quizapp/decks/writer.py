"""Write decks as YAML that a person is glad to edit, and that reads back unchanged."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import msgspec
import yaml
from yaml import events

from quizapp.decks.entries import Deck, Entry

_LEADING_KEYS = ("id", "name", "given", "require", "front", "back", "question", "cloze", "parts")
_LONE_VALUE_KEYS = frozenset({"answer", "require"})
_ONE_LINE_KEYS = frozenset({"tags", "variables"})
_NEVER_FOLD = 2**30

_WORDS = re.compile(r"[\w:./ -]*")
_NOT_TEXT_ELSEWHERE = frozenset({"", "~", "null", "true", "false", "yes", "no", "on", "off"})
_ODD_LINE_BREAK = re.compile("[\x85\u2028\u2029]")
_ITEM_START = re.compile(r"\n(?=- )")

_EITHER_STYLE = (True, True)
_OPEN_MAPPING = events.MappingStartEvent(None, None, True, flow_style=False)
_OPEN_LIST = events.SequenceStartEvent(None, None, True, flow_style=False)
_OPEN_ONE_LINE_LIST = events.SequenceStartEvent(None, None, True, flow_style=True)
_CLOSE_MAPPING = events.MappingEndEvent()
_CLOSE_LIST = events.SequenceEndEvent()


def dump(deck: Deck) -> str:
    """The whole text of a deck file."""
    heading = msgspec.to_builtins(msgspec.structs.replace(deck, cards=()))
    cards = f"cards:\n{dump_entries(deck.cards, 2)}" if deck.cards else "cards: []\n"
    return _emit(heading, yaml.SafeDumper) + cards if heading else cards


def entry_lines(dumped: str) -> list[int]:
    """The line on which each entry starts, in text that `dump` wrote."""
    lines = dumped.split("\n")
    first = lines.index("cards:") if "cards:" in lines else len(lines)
    return [at for at, line in enumerate(lines, 1) if at > first and line.startswith("  - ")]


def dump_entries(entries: Iterable[Entry], indent: int) -> str:
    """List items alone, a blank line apart, with each dash `indent` spaces from the margin."""
    cards = msgspec.to_builtins(tuple(entries))
    if not cards:
        return ""
    items = _ITEM_START.split(_emit(cards, yaml.CSafeDumper).removesuffix("\n"))
    for index, item in enumerate(items):
        if "\\U000" in item:  # The C emitter escapes emoji; the slow Python one does not.
            items[index] = _emit([cards[index]], yaml.SafeDumper).removesuffix("\n")
    margin = " " * indent
    lines = "\n\n".join(items).split("\n")
    return "\n".join([line and margin + line for line in lines]) + "\n"


def _emit(value: object, dumper: Any) -> str:
    stream: list[events.Event] = [events.StreamStartEvent(), events.DocumentStartEvent()]
    _add_events(value, "", stream)
    stream += [events.DocumentEndEvent(), events.StreamEndEvent()]
    text: str = yaml.emit(stream, Dumper=dumper, allow_unicode=True, width=_NEVER_FOLD)
    return text


def _add_events(value: object, key: str, stream: list[events.Event]) -> None:
    if isinstance(value, str):
        stream.append(_scalar(value))
    elif isinstance(value, dict):
        _add_mapping(value, key, stream)
    elif isinstance(value, list | tuple):
        _add_list(value, key, stream)
    else:
        spelling = "" if value is None else str(value).lower()
        stream.append(events.ScalarEvent(None, None, _EITHER_STYLE, spelling))


def _add_mapping(mapping: dict[str, object], key: str, stream: list[events.Event]) -> None:
    is_card = key in ("", "parts")
    stream.append(_OPEN_MAPPING)
    for name in _reading_order(tuple(mapping)) if is_card else mapping:
        stream.append(_key(name))
        _add_events(mapping[name], "variables" if key == "variables" else name, stream)
    stream.append(_CLOSE_MAPPING)


def _add_list(items: list[Any] | tuple[Any, ...], key: str, stream: list[events.Event]) -> None:
    if key in _LONE_VALUE_KEYS and len(items) == 1:
        stream.append(_scalar(items[0]))
        return
    on_one_line = key in _ONE_LINE_KEYS and _WORDS.fullmatch("".join(items))
    stream.append(_OPEN_ONE_LINE_LIST if on_one_line else _OPEN_LIST)
    for item in items:
        _add_events(item, key, stream)
    stream.append(_CLOSE_LIST)


@lru_cache(maxsize=256)
def _reading_order(keys: tuple[str, ...]) -> list[str]:
    leading = [key for key in _LEADING_KEYS if key in keys]
    return leading + [key for key in keys if key not in leading]


def _scalar(text: str) -> events.ScalarEvent:
    return events.ScalarEvent(None, None, _EITHER_STYLE, text, style=_style(text))


_key = lru_cache(maxsize=256)(_scalar)


def _style(text: str) -> str | None:
    """The style to ask for. The emitter adds quotes by itself wherever YAML needs them."""
    if not text.isascii() and _ODD_LINE_BREAK.search(text):
        return '"'
    if "\n" in text:
        # A block that keeps its closing blank lines would also keep the one between cards.
        return '"' if text == "\n" or text.endswith("\n\n") else "|"
    return "'" if len(text) <= 5 and text.lower() in _NOT_TEXT_ELSEWHERE else None
