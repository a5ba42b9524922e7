"""One card template, made ready to show any note of its type."""

import re
from collections.abc import Callable, Mapping

from quizapp.exchange.anki import clozes, template
from quizapp.exchange.anki.fields import to_text
from quizapp.exchange.anki.notetypes import NoteType, Template
from quizapp.exchange.anki.template import Nodes, Section, Slot

Fields = Mapping[str, str]
ClozeStyle = Callable[[str], str]
"""Gives the HTML for a field that holds deletions."""

_SCRIPT = re.compile(r"<script\b", re.IGNORECASE)
_CSS_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)|@media[^{}]*\{(?:[^{}]*\{[^{}]*\})*", re.DOTALL)
_SIMPLE_SELECTOR = re.compile(r"[a-z]*(?:[.#][a-zA-Z_][\w-]*)+", re.ASCII)
_FURIGANA = re.compile(r" ?([^ >\[\]]+)\[(?!sound:)([^\[\]]+)\]")
_READINGS = {"furigana": r"\1(\2)", "kana": r"\2", "kanji": r"\1"}
_SERIAL_NUMBER = re.compile(r"\b(id|index|number)\b", re.IGNORECASE)


class Layout:
    """Raises TemplateError if the template is broken."""

    def __init__(self, kind: NoteType, source: Template) -> None:
        self.question = template.parse(source.question)
        self.answer = template.parse(source.answer)
        self.hidden = _hidden_selector(kind.css)
        self.asked = [slot for slot in _slots(self.question) if slot.field in kind.fields]
        self.typed = next((slot for slot in self.asked if "type" in slot.filters), None)
        self.hints = [slot.field for slot in self.asked if "hint" in slot.filters]
        self.cloze_fields = {slot.field for slot in self.asked if "cloze" in slot.filters}
        self.varies_by_cloze = any(map(_is_per_cloze, template.walk(self.question + self.answer)))
        is_scripted = _SCRIPT.search(source.question + source.answer)
        self.needs_script = bool(is_scripted) and self._hides_its_subject(kind)
        self.behind_buttons = self._hidden_answers(kind) if is_scripted else []

    def question_html(self, fields: Fields, style: ClozeStyle) -> str:
        """Without the box to type in or the hints, which have keys of their own."""

        def fill(slot: Slot) -> str:
            is_apart = "type" in slot.filters or "hint" in slot.filters
            return "" if is_apart else _filtered(slot, fields, style)

        return template.render(self.question, fields, fill)

    def answer_html(self, fields: Fields, style: ClozeStyle) -> str:
        """Without `{{FrontSide}}`, since the question stays on screen."""
        html = template.render(self.answer, fields, lambda slot: _filtered(slot, fields, style))
        return html + "".join(f"<div>{fields[name]}</div>" for name in self.behind_buttons)

    def shows_a_field(self, fields: Fields) -> bool:
        """Anki's test of whether a card is empty."""

        def fill(slot: Slot) -> str:
            return "\0" if slot in self.asked and template.is_filled(fields[slot.field]) else ""

        return "\0" in template.render(self.question, fields, fill)

    def _hides_its_subject(self, kind: NoteType) -> bool:
        shown = self._shown(self.question, kind)
        named = [name for name in kind.fields if not _SERIAL_NUMBER.search(name)]
        subject = self.cloze_fields or set(named[:1]) & {slot.field for slot in self.asked}
        return not shown or bool(subject and not subject & shown)

    def _hidden_answers(self, kind: NoteType) -> list[str]:
        unseen = {slot.field for slot in _slots(self.answer)} - self._shown(self.answer, kind)
        unseen -= {slot.field for slot in self.asked}
        return [name for name in kind.fields if name in unseen and not _SERIAL_NUMBER.search(name)]

    def _shown(self, nodes: Nodes, kind: NoteType) -> set[str]:
        from quizapp.exchange.anki.markup import visible

        probes = {name: f"\ufde8{index}\ufde8" for index, name in enumerate(kind.fields)}
        html = template.render(nodes, probes, lambda slot: probes.get(slot.field, ""))
        page = str(visible(html, self.hidden))
        return {name for name, probe in probes.items() if probe in page}


def _slots(nodes: Nodes) -> list[Slot]:
    return [node for node in template.walk(nodes) if isinstance(node, Slot)]


def _is_per_cloze(node: Slot | Section) -> bool:
    if isinstance(node, Slot):
        return "cloze-only" in node.filters and not any(map(_is_speech, node.filters))
    return re.fullmatch(r"c\d+", node.field) is not None


def _is_speech(name: str) -> bool:
    return name.startswith("tts")


def _filtered(slot: Slot, fields: Fields, style: ClozeStyle) -> str:
    html = fields.get(slot.field, "")
    for name in slot.filters:
        if _is_speech(name) or (name == "type" and "cloze" in slot.filters):
            return ""
        if name == "cloze":
            html = style(html)
        elif name == "cloze-only":
            html = clozes.only(clozes.parse(html), fields)
        elif name == "text":
            html = to_text(html).replace("&", "&amp;").replace("<", "&lt;")
        elif name in _READINGS:
            html = _FURIGANA.sub(_READINGS[name], html.replace("&nbsp;", " "))
    return html


def _hidden_selector(css: str) -> str:
    """The classes and ids that a style sheet hides outright."""
    selectors = []
    for rule in _CSS_COMMENT.sub("", css).split("}"):
        names, _, body = rule.rpartition("{")
        if re.search(r"display\s*:\s*none", body):
            selectors += [name.strip() for name in names.split(",")]
    return ", ".join(filter(_SIMPLE_SELECTOR.fullmatch, selectors))
