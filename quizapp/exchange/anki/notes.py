"""Turn one Anki note into the entries that ask what its cards asked."""

import re
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from quizapp.decks.entries import Entry
from quizapp.exchange import plain
from quizapp.exchange.anki import clozes
from quizapp.exchange.anki.fields import to_markdown, to_text
from quizapp.exchange.anki.layout import Fields, Layout
from quizapp.exchange.anki.notetypes import NoteType, Template
from quizapp.exchange.anki.template import TemplateError
from quizapp.exchange.haul import Haul, excerpt
from quizapp.exchange.names import short_id

_RULE = re.compile(r"<hr\s+id\s*=\s*[\"']?answer\b[^<>]*>", re.IGNORECASE)
_EDGE_RULES = re.compile(r"\A(?:---(?:\n+|\Z))+|(?:\n+---)+\Z")
_EMPTY = "cards that are empty in Anki"


class Note(NamedTuple):
    guid: str
    fields: list[str]
    tags: tuple[str, ...]
    place: tuple[str, ...]


class Made(NamedTuple):
    """An entry, and Anki's ordinal for each of its cards in turn."""

    entry: Entry
    ordinals: tuple[int, ...]


class Unusable(Exception):
    """Why a card is skipped."""


class NoteConverter:
    """Converts the notes of one type."""

    def __init__(self, kind: NoteType, haul: Haul) -> None:
        self.kind = kind
        self._haul = haul
        self._layouts: dict[int, Layout] = {}

    def convert(self, note: Note, ordinals: list[int]) -> list[Made]:
        """The entries for these cards of the note. Cards that make none are reported."""
        fields = self._fields(note)
        made = []
        if self.kind.is_cloze and (whole := self._as_cloze(note, fields, ordinals)):
            made.append(whole)
            ordinals = [ordinal for ordinal in ordinals if ordinal not in whole.ordinals]
        for ordinal in ordinals:
            try:
                made.append(Made(self._card(note, fields, ordinal), (ordinal,)))
            except Unusable as reason:
                name = excerpt(to_text(note.fields[0]) or note.fields[0])
                self._haul.skipped.add(str(reason), f"{name} ({self.kind.name})")
        return made if len(made) < 2 else _as_family(list(_with_reverses(made)), note)

    def ordinals(self, note: Note) -> list[int]:
        """The cards that Anki would make of a note that arrives without any."""
        fields = self._fields(note)
        if self.kind.is_cloze:
            return [number - 1 for number in sorted(_numbers(self._layout(0), fields))] or [0]
        return [at for at in self.kind.templates if self._layout(at).shows_a_field(fields)] or [0]

    def _fields(self, note: Note) -> dict[str, str]:
        fields = {"Tags": " ".join(note.tags), "Type": self.kind.name}
        fields["Deck"], fields["Subdeck"] = "::".join(note.place), note.place[-1]
        for index, name in enumerate(self.kind.fields):
            fields[name] = note.fields[index] if index < len(note.fields) else ""
        return {n: t if t.isprintable() else plain.CONTROL.sub("", t) for n, t in fields.items()}

    def _layout(self, ordinal: int) -> Layout:
        index = 0 if self.kind.is_cloze else ordinal
        if index not in self._layouts:
            if index not in self.kind.templates:
                raise Unusable("cards whose template is missing")
            try:
                sides = (plain.CONTROL.sub("", side) for side in self.kind.templates[index])
                self._layouts[index] = Layout(self.kind, Template(*sides))
            except TemplateError as error:
                raise Unusable(f"cards whose template is broken: {error}") from None
        if self._layouts[index].needs_script:
            raise Unusable("cards that need JavaScript")
        return self._layouts[index]

    def _markdown(self, html: str, layout: Layout) -> str:
        try:
            markdown = to_markdown(html, self._haul.media, layout.hidden)
        except RecursionError:
            raise Unusable("cards whose HTML is nested too deeply") from None
        return _EDGE_RULES.sub("", markdown) if "---" in markdown else markdown

    def _card(self, note: Note, fields: Fields, ordinal: int) -> Entry:
        layout = self._layout(ordinal)
        if self.kind.is_cloze:
            if ordinal + 1 not in _numbers(layout, fields):
                raise Unusable(_EMPTY)
            fields = {**fields, f"c{ordinal + 1}": "1"}
        elif not layout.shows_a_field(fields):
            raise Unusable(_EMPTY)
        html = layout.question_html(fields, partial(_shown, hiding=ordinal + 1))
        if not (front := self._markdown(html, layout)):
            is_scripted = any("<script" in field for field in note.fields)
            raise Unusable("cards that need JavaScript" if is_scripted else "cards with no text")
        key, hint = _id(note, ordinal), self._hint(layout, fields)
        typed = layout.typed.field if layout.typed and not self.kind.is_cloze else None
        if typed and (answer := _typed_answer(fields[typed])):
            rest = self._back(layout, {**fields, typed: ""}, front) or None
            return Entry(
                id=key, question=front, answer=(answer,), hint=hint, solution=rest, tags=note.tags
            )
        back = self._back(layout, fields, front)
        return Entry(id=key, front=front, back=back, hint=hint, tags=note.tags)

    def _as_cloze(self, note: Note, fields: Fields, ordinals: list[int]) -> Made | None:
        """One `cloze` entry, unless the cards need more than its syntax can say."""
        wanted, order = {ordinal + 1 for ordinal in ordinals}, list[int]()
        try:
            layout = self._layout(0)
            html = layout.question_html(
                fields, lambda field: clozes.marked(clozes.parse(field), wanted, order)
            )
            text = clozes.spans(self._markdown(html, layout), order) if order else None
            if text is None or layout.varies_by_cloze:
                return None
            asked = {**fields, **dict.fromkeys(layout.cloze_fields, "")}
            frame = self._markdown(layout.question_html(asked, _shown), layout)
            entry = Entry(
                id=_id(note, 0),
                cloze=text,
                hint=self._hint(layout, fields),
                solution=self._back(layout, asked, frame) or None,
                typed=None if layout.typed else False,
                tags=note.tags,
            )
        except Unusable:
            return None
        return Made(entry, tuple(number - 1 for number in dict.fromkeys(order)))

    def _hint(self, layout: Layout, fields: Fields) -> str | None:
        if not layout.hints:
            return None
        return self._markdown("<br>".join(fields[name] for name in layout.hints), layout) or None

    def _back(self, layout: Layout, fields: Fields, front: str) -> str:
        """What the answer side adds to the question."""
        *above, below = _RULE.split(layout.answer_html(fields, _shown), 1)
        if above and not above[0].strip():
            return self._markdown(below, layout)
        back = self._markdown("<hr>".join([*above, below]), layout)
        repeated = re.match(r"\\?\n+|\Z", back[len(front) :]) if back.startswith(front) else None
        if front and repeated:
            return _EDGE_RULES.sub("", back[len(front) + repeated.end() :])
        return back


def _shown(field: str, hiding: int | None = None) -> str:
    return clozes.shown(clozes.parse(field), hiding)


def _numbers(layout: Layout, fields: Fields) -> set[int]:
    return {number for name in layout.cloze_fields for number in clozes.numbers_in(fields[name])}


def _id(note: Note, ordinal: int) -> str:
    return f"{short_id(note.guid)}-{ordinal + 1}" if ordinal else short_id(note.guid)


def _typed_answer(html: str) -> str:
    """Nothing if the field is not something that one could type."""
    if re.search(r"\\[(\[]|\[latex\]|\[\$|<img|`", html):
        return ""
    text = to_text(html)
    return text if plain.from_lines([text]) == text else f"`{text}`"


def _with_reverses(made: list[Made]) -> Iterator[Made]:
    """Two cards that mirror each other are one entry."""
    remaining = list(made)
    while remaining:
        first = remaining.pop(0)
        entry = first.entry
        mirror = replace(entry, id=None, front=entry.back, back=entry.front)
        twins = [m for m in remaining if entry.front and replace(m.entry, id=None) == mirror]
        if twins:
            remaining.remove(twins[0])
            first = Made(replace(entry, reverse=True), first.ordinals + twins[0].ordinals)
        yield first


def _as_family(made: list[Made], note: Note) -> list[Made]:
    if len(made) == 1:
        return made
    return [Made(replace(entry, family=_id(note, 0)), ordinals) for entry, ordinals in made]
