"""A JSON Schema of deck files, made from their types, by which editors complete and check them."""

import inspect as python
from typing import Any

from msgspec import inspect

from quizapp.decks.entries import Deck, Entry

Schema = dict[str, Any]

# An editor reads 12 and true as a number and a truth value; quizapp keeps them as typed.
_TEXT: Schema = {"type": ["string", "number", "boolean", "null"]}
_TRUTH_WORDS = ["yes", "no", "on", "off"]
_MEANINGS = {
    "answer": "The words to type: one answer, or a list of accepted ones.",
    "back": "A flashcard's answer.",
    "cards": "The deck's cards, in the order in which they are first shown.",
    "cloze": "Text with <<blanks>>; each makes a card.",
    "curves": "Labels, each with an expression in the plot's x.",
    "decimals": "The answer must agree to this many decimal places.",
    "description": "One line for the home screen.",
    "digits": "The answer must agree to this many significant digits.",
    "distractors": "Wrong options, which make this multiple choice.",
    "family": "Cards of one family never come up on the same day.",
    "format": "The version of the deck format.",
    "formula": "The formula to type. Any equivalent one is right.",
    "front": "A flashcard's question.",
    "given": "Names and expressions, evaluated in order at each review.",
    "hint": "Shown on request.",
    "id": "Keeps the card's history through any edit. Unique in its file.",
    "lesson": "Markdown, offered before the first card.",
    "macros": "LaTeX commands and what they stand for.",
    "marks": "Labels, each with a place on the x axis.",
    "mistakes": "Wrong answers that you foresee, and what to say to each.",
    "number": "An expression for the number to type.",
    "parts": "The steps of a problem.",
    "plot": "Curves and marks drawn from the card's values.",
    "question": "What is asked. It may hold a _____ and <<values>>.",
    "require": "Conditions; values are redrawn until they hold.",
    "reverse": "Also ask from back to front.",
    "revision": "Raise it to tell learners that the card was corrected.",
    "say": "What to tell whoever makes this mistake.",
    "solution": "Shown after the answer.",
    "spelling": "With strict, typed words must match exactly.",
    "tests": "Typed answers whose verdicts quizapp check confirms.",
    "tolerance": "How far off the answer may be: 0.05, or 2%.",
    "typed": "With false, the learner reveals the answer instead of typing it.",
    "unit": "A label beside the input.",
    "variables": "The formula's variables, with ranges if you like.",
}


def deck_schema() -> Schema:
    shapes: dict[str, Schema] = {}
    deck, entry = (_schema(inspect.type_info(shape), shapes) for shape in (Deck, Entry))
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "quizapp deck",
        "if": {"type": "array"},
        "then": {"items": entry},
        "else": deck,
        "definitions": shapes,
    }


def _schema(kind: inspect.Type, shapes: dict[str, Schema]) -> Schema:
    match kind:
        case inspect.UnionType(types=members):
            options = [_schema(m, shapes) for m in members if not isinstance(m, inspect.NoneType)]
            return options[0] if len(options) == 1 else {"anyOf": options}
        case inspect.StructType():
            shapes.setdefault(kind.cls.__name__, _keys(kind, shapes))
            return {"$ref": f"#/definitions/{kind.cls.__name__}"}
        case inspect.VarTupleType(item_type=item):
            one = _schema(item, shapes)
            return {"anyOf": [{"type": ["array", "null"], "items": one}, one]}
        case inspect.DictType():
            return {"type": "object", "additionalProperties": {"not": {"type": "object"}}}
        case inspect.BoolType():
            return {"enum": [True, False, *_TRUTH_WORDS]}
        case inspect.LiteralType(values=words):
            return {"enum": list(words)}
        case inspect.IntType(ge=low, le=high):
            return {"type": "integer", "minimum": low or 0} | ({"maximum": high} if high else {})
    return _TEXT


def _keys(kind: inspect.StructType, shapes: dict[str, Schema]) -> Schema:
    properties = {}
    for field in kind.fields:
        name = field.encode_name
        meaning = {"description": _MEANINGS[name]} if name in _MEANINGS else {}
        properties[name] = meaning | _schema(field.type, shapes)
    return {
        "description": python.getdoc(kind.cls),
        "type": "object",
        "properties": properties,
        "required": [field.encode_name for field in kind.fields if field.required],
        "additionalProperties": False,
    }
