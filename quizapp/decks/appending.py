"""Add an entry to the end of a deck's text, leaving all that its author wrote as it is."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec
import yaml
from msgspec.structs import replace

from quizapp.decks import yaml_tree
from quizapp.decks.entries import Deck, Entry
from quizapp.decks.faults import DeckError
from quizapp.decks.reader import parse_deck
from quizapp.decks.writer import dump_entries
from quizapp.errors import QuizappError

_LINE_END = re.compile(r"\r\n?|\n")
_KEEPS_BLANK_LINES = re.compile(r"[|>]\d?\+")
_DASH = re.compile(r"^( *)(- +(?=[^\s#])|-(?=\s))", re.MULTILINE)
_INDENTED_COMMENTS = re.compile(r"(?:\s*(?<=[ \t])#[^\r\n]*(?:\r\n?|\n))*")


@dataclass
class _Node:
    """A stretch of the text. `last` is where its last value ends, before any comment."""

    event: Any
    last: int
    children: list["_Node"]

    @property
    def start(self) -> int:
        return int(self.event.start_mark.index)

    @property
    def column(self) -> int:
        return int(self.event.start_mark.column)

    @property
    def is_flow(self) -> bool:
        return bool(getattr(self.event, "flow_style", False))


def with_entry(path: Path, text: str, entry: Entry) -> str:
    """The file's new text, once it is seen to read back as the same deck with one more entry."""
    newline = found[0] if (found := _LINE_END.search(text)) else "\n"
    if text and not text.endswith(("\n", "\r")):
        text += newline
    before = parse_deck(path, text)
    # A deck may be at fault only for having no cards yet, which the new one cures.
    if before.errors and yaml_tree.load(text)[0] is None:
        raise DeckError(before.errors)
    start, end, addition = _edit(text, entry)
    longer = text[:start] + addition.replace("\n", newline) + text[end:]
    after = parse_deck(path, longer)
    if after.errors or not _is_extended(before.deck, after.deck, entry):
        before.sound()
        raise QuizappError(
            f"The card would not read back as typed from {path}, so it is unchanged."
        )
    return longer


def _is_extended(before: Deck, after: Deck, entry: Entry) -> bool:
    tags = tuple(dict.fromkeys(before.tags + entry.tags))
    inherited = replace(entry, tags=tags, typed=before.typed, spelling=before.spelling)
    return after == replace(before, cards=(*before.cards, inherited))


def _edit(text: str, entry: Entry) -> tuple[int, int, str]:
    """The stretch to replace, and what to put there."""
    root = _outline(text)
    if root is None:
        return len(text), len(text), f"cards:\n{dump_entries([entry], 2)}"
    cards, indent = root, 0
    if isinstance(root.event, yaml.MappingStartEvent):
        margin = root.column
        pairs = zip(root.children[::2], root.children[1::2], strict=True)
        values = [value for key, value in pairs if _is_cards(key)]
        indent = margin + 2
        if not values:
            at = _after(text, root)
            return at, at, f"{' ' * margin}cards:\n{dump_entries([entry], indent)}"
        cards = values[0]
    if text[cards.start : cards.last] in ("", "[]", "[ ]") and (root is cards or not root.is_flow):
        start, end = len(text[: cards.start].rstrip(" ")), _after(text, cards)
        rest_of_line = _LINE_END.sub("\n", text[cards.last : end])
        return start, end, rest_of_line + dump_entries([entry], indent)
    if cards.is_flow or not cards.children:
        item = json.dumps(msgspec.to_builtins(entry), ensure_ascii=False)
        at = cards.children[-1].last if cards.children else cards.last - 1
        return at, at, f", {item}" if cards.children else item
    at = _after(text, cards)
    return at, at, _next_item(text, cards, entry)


def _is_cards(key: _Node) -> bool:
    return str(getattr(key.event, "value", "")).lower() == "cards"


def _next_item(text: str, cards: _Node, entry: Entry) -> str:
    """Indented and spaced like the items before it."""
    line_start = max(text.rfind(end, 0, cards.start) for end in "\r\n") + 1
    dash = _DASH.search(text[line_start : cards.children[0].last + 1].replace("\r", "\n"))
    margin, bullet = (dash[1], dash[2].ljust(2)) if dash else ("", "- ")
    first, *rest = dump_entries([entry], 0).split("\n")
    lines = [margin + bullet + first[2:]]
    lines += [line and margin + " " * len(bullet) + line[2:] for line in rest]
    *earlier, final = cards.children
    is_spaced = not earlier or "\n\n" in re.sub(
        r"[ \t]", "", _LINE_END.sub("\n", text[earlier[-1].last : final.start])
    )
    return "\n" * (is_spaced and text[final.last - 1] not in "\r\n") + "\n".join(lines)


def _after(text: str, node: _Node) -> int:
    """The start of the line below a node and the indented comments that trail it."""
    line_end = _LINE_END.search(text, max(node.last - 1, 0))
    comments = _INDENTED_COMMENTS.match(text, line_end.end() if line_end else len(text))
    assert comments
    return comments.end()


def _outline(text: str) -> _Node | None:
    """The document down to its cards, or None if it holds nothing but comments."""
    next_event: Any = yaml.CBaseLoader(text).get_event

    def node(event: Any, depth: int) -> _Node:
        if not isinstance(event, yaml.CollectionStartEvent):
            start, end = event.start_mark.index, event.end_mark.index
            is_block = getattr(event, "style", None) in ("|", ">")
            if is_block and not _KEEPS_BLANK_LINES.match(text, start):
                end = start + len(text[start:end].rstrip())
            return _Node(event, end, [])
        children = []
        while not isinstance(child := next_event(), yaml.CollectionEndEvent):
            children.append(node(child, depth + 1))
        closing: Any = child
        last = closing.end_mark.index if event.flow_style else children[-1].last
        return _Node(event, last, children if depth < 2 else [])

    next_event()
    if isinstance(next_event(), yaml.StreamEndEvent):
        return None
    return node(next_event(), 0)
