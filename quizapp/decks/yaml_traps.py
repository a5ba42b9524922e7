"""Where YAML surprises an author, and how to say so in a teacher's words."""

import re

import yaml

from quizapp.decks.faults import Severity

CONTROL_CHARACTER = "This text holds an invisible control character. Delete it."

_PROSE_KEYS = {
    *("title", "description", "lesson", "tags", "front", "back", "question", "answer", "cloze"),
    *("distractors", "unit", "hint", "solution", "say", "right", "wrong"),
}
_COMMENT = re.compile(r"( *)(?<=\s)(#[^\r\n]*)")
_ESCAPE = re.compile(r"\\(?:[\\\"]|([a-zA-Z]+|[0_]))")
# A tab or a line break may be meant, so only the names of LaTeX commands count against them.
_LATEX_COMMAND = re.compile(
    r"[abefv0_].*|[rNLP].+"
    r"|t(?:heta|au|imes|ext\w*|o|op|anh?|ilde|frac|binom|riangle\w*|herefore|ag)"
    r"|n(?:u|eq?|eg|abla|ot|otin|i|mid|leq|geq|orm|ewline|exists|earrow|subseteq)"
)
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]")
_VALUE = re.compile(r"\s*(?:- +)*(?:[\w ]+: +)?(.*)")
_KEY_BEFORE_NO_BREAK_SPACE = re.compile(r"[ -]*\w+:\xa0")
_THOUSANDS = re.compile(r"[$€£¥]?[1-9]\d{0,2},\d{3}\D")
_USE_SINGLE_QUOTES = "Use single quotes around the text, or double each backslash."
_QUOTE_IT = "Put the whole text in single quotes."


def needs_quotes(first: str) -> str:
    return f"YAML gives a leading {first} a special meaning. {_QUOTE_IT}"


def dropped_prefix(prefix: str) -> str:
    return f"YAML drops the word that starts with {prefix} from this text. {_QUOTE_IT}"


def repeated_key(key: str) -> str:
    return f"'{key}' appears twice here. Remove one, or start a new card with '- '."


def cut_by_comment(text: str, end: int, key: str) -> tuple[str, Severity] | None:
    """What to say if the unquoted text that stops at `end` was meant to run on past a #."""
    comment = _COMMENT.match(text, end)
    if not comment or key.lower() not in _PROSE_KEYS:
        return None
    gap, rest = comment.groups()
    message = (
        f"YAML takes '{rest[:30]}' for a comment and cuts it off. Put the whole text in single "
        "quotes, or, if it is a comment, put two spaces before the # and one after it."
    )
    if rest[1:2].strip():
        return (message, "error") if len(gap) <= 1 or rest[1].isdigit() else None
    return (message, "warning") if len(gap) <= 1 else None


def corrupted_escape(source: str, value: str) -> str | None:
    """What to say if double quotes turned a backslash into something invisible."""
    for escape in _ESCAPE.finditer(source):
        if escape[1] and _LATEX_COMMAND.fullmatch(escape[1]):
            return (
                f"In double quotes, YAML turns the start of {escape[0]} into an invisible "
                f"character. {_USE_SINGLE_QUOTES}"
            )
    return CONTROL_CHARACTER if _CONTROL.search(value) else None


def split_at_comma(item: str, following: str, key: str) -> tuple[str, Severity] | None:
    """What to say if an item in brackets is only the first half of what was written."""
    message = (
        f"YAML splits this at the comma, leaving '{item}' as an item of its own. Put each "
        "item in quotes, or on its own line after '- '."
    )
    if item.count("(") > item.count(")") or (item.isdigit() and re.match(r",0\d\d", following)):
        return message, "error"
    if key.lower() in _PROSE_KEYS and _THOUSANDS.fullmatch(item + following.ljust(5)):
        return message, "warning" if item.isdigit() else "error"
    return None


def explain(error: yaml.MarkedYAMLError, text: str) -> tuple[int, int, str]:
    """The line, column and likely cause of a syntax error."""
    problem, context = error.problem or "", error.context or ""
    unclosed = "end of stream" in problem or "flow" in context or "simple key" in context
    mark = error.context_mark if unclosed else error.problem_mark
    assert mark
    lines = text.split("\n")
    for number in (mark.line - 1, mark.line):  # YAML may notice only on the line after.
        if 0 <= number < len(lines) and (key := _KEY_BEFORE_NO_BREAK_SPACE.match(lines[number])):
            return number + 1, key.end(), "A no-break space follows this key. Use an ordinary one."
    line = lines[min(mark.line, len(lines) - 1)]
    return mark.line + 1, mark.column + 1, _cause(problem, context, line, mark.column)


def _cause(problem: str, context: str, line: str, column: int) -> str:
    indent = line[: len(line) - len(line.lstrip())]
    value = _VALUE.match(line)
    assert value
    first = value[1][:1]
    if "\t" in indent or "\xa0" in indent:
        return "This line is indented with a tab or a no-break space. Use ordinary spaces."
    if line.startswith("```"):
        return "This line is a Markdown code fence, and no part of a deck. Delete it."
    if "escape" in problem or "hexdecimal" in problem:
        return f"In double quotes, a backslash starts a YAML escape. {_USE_SINGLE_QUOTES}"
    if "quoted scalar" in context:
        return "This quote is never closed."
    if "flow" in context:
        return f"This bracket is not closed where YAML expects. If it is text: {_QUOTE_IT.lower()}"
    if "simple key" in context:
        return "Expected 'key: value' here. If the text above runs on, indent this line further."
    if "mapping values" in problem:
        if column < value.start(1):
            return "This key is indented further than the one above, or that lacks its ': '."
        return f"YAML takes ': ' inside a text for the start of a key. {_QUOTE_IT}"
    if column >= value.start(1) > len(indent) and first in ("'", '"'):
        return (
            "The text goes on after its closing quote. Put all of it in single quotes, "
            "and write each ' inside as ''."
        )
    if column >= value.start(1) and first and first in "*&!%@`|>[]{},-?":
        return needs_quotes(first)
    return f"This line does not line up with those above it. Check its indentation ({problem})."
