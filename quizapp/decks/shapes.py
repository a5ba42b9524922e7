"""Turn YAML nodes into the deck's types, noting every key and value that does not fit."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from quizapp.decks.entries import Deck, Entry
from quizapp.decks.faults import Finding, KeyPath
from quizapp.decks.given import given_sources
from quizapp.decks.yaml_traps import repeated_key
from quizapp.decks.yaml_tree import Node
from quizapp.suggest import did_you_mean

MAX_TEXT_CHARACTERS = 1_000_000
MAX_ITEMS = 1_000

Shape = TypeVar("Shape", bound=msgspec.Struct)
Reader = Callable[[Any, KeyPath, list[Finding]], Any]

_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_COMMA_SEPARATED = ("tags", "variables")
_OTHER_NAMES = {
    "q": "question",
    "a": "answer",
    "prompt": "question",
    "options": "distractors",
    "choices": "distractors",
    "explanation": "solution",
    "questions": "cards",
}


class _Misfit(Exception):
    """A value has the wrong shape. The message goes on from the key's name."""


def build(shape: type[Shape], node: Node, keys: KeyPath, findings: list[Finding]) -> Shape | None:
    """The node as that type, without whatever was wrong in it; None if too little is left."""
    readers, required = _fields(shape)
    if not isinstance(node, dict):
        example = "front: ..." if shape is Entry else f"{next(iter(required or readers))}: ..."
        message = f"Expected keys here, such as '{example}', with a space after each colon."
        findings.append(Finding(keys, message))
        return None
    values: dict[str, Any] = {}
    for written, value in node.items():
        key = written.lower()
        if key not in readers:
            findings.append(Finding((*keys, key), _unknown_key(written, shape)))
            continue
        name, read = readers[key]
        if name in values:
            findings.append(Finding((*keys, key), repeated_key(key)))
        elif read is _text and type(value) is str and 0 < len(value) <= MAX_TEXT_CHARACTERS:
            values[name] = value  # By far the commonest case, so spared the call.
        elif value != "" or key == "back":
            try:
                values[name] = read(value, (*keys, key), findings)
            except _Misfit as misfit:
                findings.append(Finding((*keys, key), f"'{key}' {misfit}"))
    if required and (missing := [key for key in required if readers[key][0] not in values]):
        findings.append(Finding(keys, f"This needs '{missing[0]}:'."))
        return None
    return shape(**values)


def _unknown_key(key: str, shape: type[msgspec.Struct]) -> str:
    known = _fields(shape)[0]
    if shape is Deck and key.lower() in _fields(Entry)[0]:
        return f"'{key}' belongs to a card. List cards under 'cards:', each starting with '- '."
    guess = did_you_mean(_OTHER_NAMES.get(key.lower(), key), known)
    return f"Unknown key '{key}'." + (guess or f" The keys here are {', '.join(known)}.")


@cache
def _fields(shape: type[msgspec.Struct]) -> tuple[dict[str, tuple[str, Reader]], list[str]]:
    """Each key's field name and reader, and the keys that must be there."""
    info = inspect.type_info(shape)
    assert isinstance(info, inspect.StructType)
    readers = {
        field.encode_name: (field.name, _SPECIAL.get(field.name) or _reader(field.type))
        for field in info.fields
    }
    return readers, [field.encode_name for field in info.fields if field.required]


def _reader(kind: inspect.Type) -> Reader:
    match kind:
        case inspect.UnionType(types=[first, *_]):
            return _reader(first)
        case inspect.StructType(cls=shape):
            return lambda node, keys, findings: build(shape, node, keys, findings)
        case inspect.VarTupleType(item_type=item):
            return _list_of(_reader(item))
        case inspect.DictType():
            return _text_mapping
        case inspect.BoolType():
            return _one_of(_TRUTH, "true or false")
        case inspect.LiteralType(values=words):
            return _one_of({str(word): word for word in words}, " or ".join(map(str, words)))
        case inspect.IntType(ge=low, le=high):
            return _whole_number(low or 0, high or 1_000_000_000)
    return _text


def _text(node: Node, *_: object) -> str:
    if isinstance(node, list):
        raise _Misfit("takes text, but YAML reads this as a list. Put the text in single quotes.")
    if isinstance(node, dict):
        raise _Misfit("takes text, but YAML reads ': ' and {...} as keys. Put it in single quotes.")
    if len(node) > MAX_TEXT_CHARACTERS:
        raise _Misfit(f"is longer than {MAX_TEXT_CHARACTERS:,} characters.")
    return str(node)


def _list_of(read: Reader) -> Reader:
    def read_list(node: Node, keys: KeyPath, findings: list[Finding]) -> tuple[Any, ...]:
        if isinstance(node, str) and keys[-1] in _COMMA_SEPARATED:
            node = [item.strip() for item in node.split(",")]
        items = node if isinstance(node, list) else [node]
        if len(items) > MAX_ITEMS:
            raise _Misfit(f"has more than {MAX_ITEMS:,} items.")
        values = [read(item, (*keys, index), findings) for index, item in enumerate(items)]
        return tuple(filter(None, values))

    return read_list


def _mapping(node: Node) -> dict[str, Any]:
    if not isinstance(node, dict):
        raise _Misfit("takes indented 'name: value' lines, with no dash before them.")
    if len(node) > MAX_ITEMS:
        raise _Misfit(f"has more than {MAX_ITEMS:,} names.")
    return node


def _text_mapping(node: Node, *_: object) -> dict[str, str]:
    return {name: _text(value) for name, value in _mapping(node).items()}


def _one_of(choices: dict[str, Any], wording: str) -> Reader:
    def read_choice(node: Node, *_: object) -> Any:
        if not isinstance(node, str) or node.lower() not in choices:
            raise _Misfit(f"must be {wording}.")
        return choices[node.lower()]

    return read_choice


def _whole_number(low: int, high: int) -> Reader:
    def read_number(node: Node, *_: object) -> int:
        is_whole = isinstance(node, str) and node.isdecimal() and len(node) < 12
        if is_whole and low <= (value := int(str(node))) <= high:
            return value
        raise _Misfit(f"must be a whole number from {low} to {high:,}.")

    return read_number


def _variables(node: Node, keys: KeyPath, findings: list[Finding]) -> Any:
    if not isinstance(node, dict):
        return _list_of(_text)(node, keys, findings)
    for name, ends in _mapping(node).items():
        if ends != "" and not (isinstance(ends, list) and len(ends) == 2):
            raise _Misfit(f"needs a range for {name}, such as [0, 1].")
    return {name: tuple(map(_text, ends)) or None for name, ends in node.items()}


def _given(node: Node, keys: KeyPath, findings: list[Finding]) -> dict[str, str]:
    return given_sources(_mapping(node), keys, findings)


_SPECIAL: dict[str, Reader] = {"variables": _variables, "given": _given}
