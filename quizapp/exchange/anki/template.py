"""Anki's card templates: `{{Field}}`, `{{filter:Field}}` and `{{#Field}}...{{/Field}}`."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

MAX_NESTING = 50

_TAG = re.compile(r"\{\{((?:(?!\{\{).)*?)\}\}", re.DOTALL)
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_OLD_DELIMITERS = "{{=<% %>=}}"
_BLANK = re.compile(r"(?:\s|\u200b|</?(?:br|div) ?/?>)*", re.IGNORECASE)


class TemplateError(Exception):
    """Anki could not show this template either."""


class Slot(NamedTuple):
    """Filters are in the order in which they apply: the one next to the field first."""

    field: str
    filters: tuple[str, ...]


class Section(NamedTuple):
    field: str
    if_filled: bool
    nodes: "Nodes"


Nodes = list[str | Slot | Section]


def parse(template: str) -> Nodes:
    template = _COMMENT.sub("", template)
    if template.lstrip().startswith(_OLD_DELIMITERS):
        template = template.replace(_OLD_DELIMITERS, "").replace("<%", "{{").replace("%>", "}}")
    stack = [Section("", True, [])]
    for index, piece in enumerate(_TAG.split(template)):
        if index % 2:
            _add_tag(piece.lstrip("{").strip(), stack)
        elif piece:
            stack[-1].nodes.append(piece)
    if len(stack) > 1:
        raise TemplateError(f"its section on '{stack[-1].field}' is never closed")
    return stack[0].nodes


def render(nodes: Nodes, fields: Mapping[str, str], fill: Callable[[Slot], str]) -> str:
    """The template's HTML, with `fields` deciding the sections and `fill` giving each slot."""
    pieces = []
    for node in nodes:
        if isinstance(node, str):
            pieces.append(node)
        elif isinstance(node, Slot):
            pieces.append(fill(node))
        elif is_filled(fields.get(node.field, "")) == node.if_filled:
            pieces.append(render(node.nodes, fields, fill))
    return "".join(pieces)


def is_filled(html: str) -> bool:
    return _BLANK.fullmatch(html) is None


def walk(nodes: Nodes) -> Iterator[Slot | Section]:
    for node in nodes:
        if not isinstance(node, str):
            yield node
        if isinstance(node, Section):
            yield from walk(node.nodes)


def _add_tag(tag: str, stack: list[Section]) -> None:
    mark, name = tag[:1], tag[1:].strip()
    if mark in ("#", "^"):
        if len(stack) > MAX_NESTING:
            raise TemplateError(f"its sections nest more than {MAX_NESTING} deep")
        section = Section(name, mark == "#", [])
        stack[-1].nodes.append(section)
        stack.append(section)
    elif mark == "/":
        if len(stack) == 1 or stack.pop().field != name:
            raise TemplateError(f"it closes a section on '{name}' that is not open")
    else:
        field, *filters = reversed(tag.split(":"))
        stack[-1].nodes.append(Slot(field.strip(), tuple(each.strip() for each in filters)))
