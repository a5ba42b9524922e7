"""Anki's note types: the fields of a note, and the templates that make cards of it."""

from typing import NamedTuple

RULE = "\n\n<hr id=answer>\n\n"


class Template(NamedTuple):
    question: str
    answer: str


class NoteType(NamedTuple):
    name: str
    fields: tuple[str, ...]
    templates: dict[int, Template]
    is_cloze: bool = False
    css: str = ""
    latex_preamble: str = ""


_FORWARD = Template("{{Front}}", "{{FrontSide}}" + RULE + "{{Back}}")
_BACKWARD = Template("{{Back}}", "{{FrontSide}}" + RULE + "{{Front}}")
_OPTIONAL = _BACKWARD._replace(question="{{#Add Reverse}}{{Back}}{{/Add Reverse}}")
_TYPED = Template("{{Front}}\n\n{{type:Back}}", "{{Front}}" + RULE + "{{type:Back}}")
_CLOZE = Template("{{cloze:Text}}", "{{cloze:Text}}<br>\n{{Back Extra}}")

BASIC = NoteType("Basic", ("Front", "Back"), {0: _FORWARD})
REVERSED = NoteType("Basic (and reversed card)", BASIC.fields, {0: _FORWARD, 1: _BACKWARD})
OPTIONAL = NoteType(
    "Basic (optional reversed card)", (*BASIC.fields, "Add Reverse"), {0: _FORWARD, 1: _OPTIONAL}
)
TYPED = NoteType("Basic (type in the answer)", BASIC.fields, {0: _TYPED})
CLOZE = NoteType("Cloze", ("Text", "Back Extra"), {0: _CLOZE}, is_cloze=True)

STOCK = {kind.name: kind for kind in (BASIC, REVERSED, OPTIONAL, TYPED, CLOZE)}
"""The types that come with Anki. Its text exports name them without defining them."""
