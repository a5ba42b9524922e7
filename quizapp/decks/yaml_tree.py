"""YAML as plain dicts, lists and strings, with every scalar left as the author typed it."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

import yaml
from yaml import MappingStartEvent, ScalarEvent, SequenceStartEvent

from quizapp.decks import yaml_traps
from quizapp.decks.faults import KeyPath, Severity

MAX_DEPTH = 30
MAX_LIST_ITEMS = 1_000_000
MAX_ALIASED_CHARACTERS = 10_000_000

_ENDS: Any = (yaml.MappingEndEvent, yaml.SequenceEndEvent)


class Mapping(dict[str, Any]):
    """A mapping that knows the line it starts on."""

    __slots__ = ("line",)
    line: int


class Quoted(str):
    """A scalar under `given` that was written in quotes."""


Node = str | list[Any] | Mapping


class Remark(NamedTuple):
    line: int
    column: int
    message: str
    severity: Severity = "error"


class _Unreadable(Exception):
    """Reading cannot go on; the remark that says why has been made."""


def load(text: str) -> tuple[Node | None, list[Remark]]:
    """The document, or None if it cannot be read to its end, and what is wrong with it."""
    builder = _Builder(text)
    try:
        return builder.document(), builder.remarks
    except _Unreadable:
        pass
    except yaml.MarkedYAMLError as error:
        builder.remarks.append(Remark(*yaml_traps.explain(error, text)))
    except yaml.reader.ReaderError as error:
        before = text.encode()[: error.position].decode()
        line, column = before.count("\n") + 1, len(before) - before.rfind("\n")
        builder.remarks.append(Remark(line, column, yaml_traps.CONTROL_CHARACTER))
    return None, builder.remarks


def locate(text: str, paths: Iterable[KeyPath]) -> dict[KeyPath, tuple[int, int]]:
    """The line and column of each path's last key, or of the nearest ancestor that exists."""
    folded = {path: tuple(_fold(key) for key in path) for path in paths}
    wanted = {keys[:end] for keys in folded.values() for end in range(len(keys) + 1)}
    places: dict[KeyPath, tuple[int, int]] = {}
    next_event = _events(text)

    def visit(event: Any, path: KeyPath, mark: Any) -> None:
        if path in wanted:
            places[path] = (mark.line + 1, mark.column + 1)
        if isinstance(event, yaml.CollectionStartEvent):
            index = 0
            while not isinstance(child := next_event(), _ENDS):
                if isinstance(event, MappingStartEvent):
                    visit(next_event(), (*path, _fold(child.value)), child.start_mark)
                else:
                    visit(child, (*path, index), child.start_mark)
                index += 1

    next_event(), next_event()
    root = next_event()
    visit(root, (), root.start_mark)
    return {
        path: next(places[keys[:end]] for end in range(len(keys), -1, -1) if keys[:end] in places)
        for path, keys in folded.items()
    }


def _fold(key: str | int) -> str | int:
    return key.lower() if isinstance(key, str) else key


def _events(text: str) -> Callable[[], Any]:
    return yaml.CBaseLoader(text).get_event


class _Builder:
    def __init__(self, text: str) -> None:
        self.text = text
        self.next_event = _events(text)
        self.remarks: list[Remark] = []
        self.anchors: dict[str, tuple[Node, int]] = {}
        self.unused_anchors: dict[str, Any] = {}
        self.aliased_characters = 0
        self.end = 0
        # Few files hold either, and looking for them costs time on every scalar.
        self.has_comments = "#" in text
        self.has_escapes = "\\" in text

    def document(self) -> Node:
        self.next_event()
        if isinstance(self.next_event(), yaml.StreamEndEvent):
            return ""
        root = self.node(self.next_event(), "", 0, in_given=False)
        while not isinstance(event := self.next_event(), yaml.StreamEndEvent):
            has_text = isinstance(event, ScalarEvent) and event.value
            if has_text or isinstance(event, yaml.CollectionStartEvent):
                raise self.stop(event, "A file holds one deck. Remove the '---' above this line.")
        for name, event in self.unused_anchors.items():
            self.remark(event, yaml_traps.dropped_prefix(f"&{name}"))
        return root

    def node(self, event: Any, key: str, depth: int, in_given: bool) -> Node:
        kind = type(event)
        if kind is yaml.AliasEvent:
            return self.alias(event)
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            self.remark(event, yaml_traps.dropped_prefix("!"))
        if depth > MAX_DEPTH:
            raise self.stop(event, f"This is nested more than {MAX_DEPTH} levels deep.")
        aliased_before = self.aliased_characters
        value: Node
        if kind is ScalarEvent:
            value = self.scalar(event, key, in_given)
        elif kind is SequenceStartEvent:
            value = self.sequence(event, key, depth + 1, in_given)
        else:
            value = self.mapping(event, depth + 1, in_given or key.lower() == "given")
        if event.anchor:
            end = event.end_mark.index if kind is ScalarEvent else self.end
            size = end - event.start_mark.index + self.aliased_characters - aliased_before
            self.anchors[event.anchor] = (value, size)
            self.unused_anchors[event.anchor] = event
        return value

    def alias(self, event: Any) -> Node:
        if event.anchor not in self.anchors:
            self.remark(event, yaml_traps.needs_quotes("*"))
            return f"*{event.anchor}"
        self.unused_anchors.pop(event.anchor, None)
        value, size = self.anchors[event.anchor]
        self.aliased_characters += size
        if self.aliased_characters > MAX_ALIASED_CHARACTERS:
            raise self.stop(event, f"Aliases repeat over {MAX_ALIASED_CHARACTERS:,} characters.")
        return value

    def scalar(self, event: Any, key: str, in_given: bool) -> str:
        value: str = event.value
        if not event.style:
            if self.has_comments and (
                cut := yaml_traps.cut_by_comment(self.text, event.end_mark.index, key)
            ):
                self.remark(event, *cut)
            return value
        if event.style == '"' and self.has_escapes:
            source = self.text[event.start_mark.index : event.end_mark.index]
            if message := yaml_traps.corrupted_escape(source, value):
                self.remark(event, message)
        return Quoted(value) if in_given and event.style in "'\"" else value

    def sequence(self, start: Any, key: str, depth: int, in_given: bool) -> list[Node]:
        items: list[Node] = []
        may_be_split = start.flow_style and not in_given
        while not isinstance(event := self.next_event(), _ENDS):
            if may_be_split and self.was_split(event, key):
                may_be_split = False
            items.append(self.node(event, key, depth, in_given))
            if len(items) > MAX_LIST_ITEMS:
                raise self.stop(start, f"This list has more than {MAX_LIST_ITEMS:,} items.")
        self.end = event.end_mark.index
        return items

    def mapping(self, start: Any, depth: int, in_given: bool) -> Mapping:
        mapping = Mapping()
        mapping.line = start.start_mark.line + 1
        next_event = self.next_event
        while not isinstance(event := next_event(), _ENDS):
            if type(event) is not ScalarEvent:
                raise self.stop(start, yaml_traps.needs_quotes(self.text[start.start_mark.index]))
            key = event.value
            if key in mapping:
                self.remark(event, yaml_traps.repeated_key(key))
            if event.anchor:
                self.remark(event, yaml_traps.dropped_prefix(f"&{event.anchor}"))
            value = next_event()
            if start.flow_style:
                self.was_split(value, key)
            mapping[key] = self.node(value, key, depth, in_given)
        self.end = event.end_mark.index
        return mapping

    def was_split(self, event: Any, key: str) -> bool:
        """Remark on an item in [...] or {...} that a comma cut short."""
        if type(event) is not ScalarEvent or event.style:
            return False
        assert event.end_mark
        end = event.end_mark.index
        split = yaml_traps.split_at_comma(event.value, self.text[end : end + 5], key)
        if split:
            self.remark(event, *split)
        return bool(split)

    def remark(self, event: Any, message: str, severity: Severity = "error") -> None:
        mark = event.start_mark
        self.remarks.append(Remark(mark.line + 1, mark.column + 1, message, severity))

    def stop(self, event: Any, message: str) -> _Unreadable:
        self.remark(event, message)
        return _Unreadable()
