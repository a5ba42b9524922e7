"""Grade typed words."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from quizapp.algebra.symbols import spelled_out
from quizapp.questions.question import Edit, Outcome, Verdict
from quizapp.questions.remarks import unreadable
from quizapp.questions.wording import essence, without_accents

MAX_TEXT_LENGTH = 2000
_SHORTEST_WITH_SLIPS = 3
_SCRIPT = re.compile(r"(?P<lowered>(?<!\d)[₀-₉]+)|[⁰¹²³⁴-⁹⁺⁻]+")
_CODE = re.compile(r"(`+) ?(.+?) ?\1")
_MARKUP = re.compile(r"\$.+\$|`.+`|(?<![\w*])(\*+|_+)\w.*\1(?!\w)|\\[^\w\s]")


class _Spelling(NamedTuple):
    """One way to type an accepted answer."""

    text: str
    strict: bool

    def reduce(self, text: str) -> str:
        return unicodedata.normalize("NFC", text.strip()) if self.strict else essence(text)

    def matches(self, typed: str) -> bool:
        found = self.reduce(typed)
        if found == self.reduce(self.text):
            return True
        return not self.strict and found == essence(self.text, keep_article=True)


def grade_text(
    typed: str,
    answers: Sequence[str],
    strict: bool = False,
    mistakes: Sequence[tuple[Sequence[str], str, str]] = (),
) -> Verdict:
    """Judge the answer. Each mistake is its spellings, its name and what to say."""
    if not typed.strip():
        return Verdict(Outcome.WRONG, typed)
    if len(typed) > (longest := max(MAX_TEXT_LENGTH, *map(len, answers), 0)):
        return unreadable(typed, f"An answer can have at most {longest:,} characters.")
    spellings = list(_spellings(answers, strict))
    if any(spelling.matches(typed) for spelling in spellings):
        return Verdict(Outcome.RIGHT, typed)
    slips, nearest = min(((_slips(typed, s), s) for s in spellings), key=lambda pair: pair[0])
    difference = _difference(typed.strip(), nearest)
    for texts, name, say in mistakes:
        if any(spelling.matches(typed) for spelling in _spellings(texts, strict)):
            return Verdict(Outcome.WRONG, typed, say, name, difference=difference)
    return Verdict(Outcome.CLOSE if slips <= 1 else Outcome.WRONG, typed, difference=difference)


def _spellings(answers: Sequence[str], strict: bool) -> Iterator[_Spelling]:
    """Each answer as it appears on screen, and as the author wrote it."""
    for answer in map(str.strip, answers):
        if (code := _CODE.fullmatch(answer)) and code[1] not in code[2]:
            yield from (_Spelling(code[2], True), _Spelling(answer, True))
            continue
        shown = answer
        if _MARKUP.search(answer):
            from quizapp.typeset.markdown import one_line

            yield _Spelling(shown := one_line(answer), strict)
        if not strict and _SCRIPT.search(shown):
            yield from (_Spelling(_on_a_keyboard(shown, caret), False) for caret in ("^", ""))
        if re.search(r"\$.+\$", answer):
            yield _Spelling(answer.replace("$", ""), strict)
            yield _Spelling(spelled_out(re.sub(r"[$\\]", "", answer)), strict)
        yield _Spelling(answer, strict)


def _on_a_keyboard(text: str, before_charge: str) -> str:
    """H₂O as H2O, x² as x^2, and Fe²⁺ as Fe^2+ or Fe2+."""

    def flat(script: re.Match[str]) -> str:
        plain = unicodedata.normalize("NFKC", script[0]).replace("−", "-")
        if script["lowered"]:
            return plain
        return (before_charge if plain[-1] in "+-" else "^") + plain

    return _SCRIPT.sub(flat, text)


def _slips(typed: str, spelling: _Spelling) -> int:
    """How many keys were missed. Other digits, or another one-letter word, is no slip."""
    from rapidfuzz.distance import OSA

    ours, theirs = spelling.reduce(typed), spelling.reduce(spelling.text)
    if _loosely(ours) == _loosely(theirs) or _loosely(typed) == _loosely(spelling.text):
        return 1
    count: int = OSA.distance(ours, theirs)
    too_short = max(len(ours), len(theirs)) < _SHORTEST_WITH_SLIPS
    other_number = re.findall("[0-9]+", ours) != re.findall("[0-9]+", theirs)
    return count + (too_short or other_number)


def _loosely(text: str) -> str:
    return re.sub(r"(?<![0-9])\s+", "", without_accents(text).casefold())


def _difference(typed: str, spelling: _Spelling) -> tuple[Edit, ...]:
    """The edits from what was typed to the answer. Unlike words are shown whole."""
    from rapidfuzz.distance import Indel

    answer = spelling.text
    ours, theirs = typed, answer
    if not spelling.strict and essence(typed.lower()) != essence(answer.lower()):
        ours, theirs = ("".join(c.lower()[0] for c in text) for text in (typed, answer))
    if Indel.normalized_similarity(ours, theirs) < 0.5:
        return ("extra", typed), ("missing", answer)
    edits: list[Edit] = []
    for tag, start, end, answer_start, answer_end in Indel.opcodes(ours, theirs).as_list():
        if tag == "insert":
            edits.append(("missing", answer[answer_start:answer_end]))
        else:
            edits.append(("same" if tag == "equal" else "extra", typed[start:end]))
    return tuple(edits)
