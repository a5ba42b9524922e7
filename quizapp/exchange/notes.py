"""Read cards out of Markdown notes. The prose around them becomes the lesson."""

import re
from pathlib import Path
from textwrap import dedent

import yaml

from quizapp.decks import cloze
from quizapp.decks.entries import Deck, Entry
from quizapp.decks.verbatim import VERBATIM
from quizapp.exchange import media
from quizapp.exchange.haul import FoundDeck, Haul, excerpt

_BULLET = r"[ \t]*(?:(?:[-*+•>]|\d+[.)]|#{1,6})[ \t]+)?"


def _labelled(names: str) -> re.Pattern[str]:
    label = rf"(\*\*|__|\*|)(?:{names})(?: ?\d+)?(?: ?[:：]\1|\1 ?[:：])"
    return re.compile(rf"{_BULLET}{label}(?![\\/:])[ \t]*(?P<text>.*)", re.IGNORECASE | re.DOTALL)


_QUESTION, _ANSWER = _labelled("q|question|front"), _labelled("a|answer|back")
_CLOZE, _SECOND_OPTION = _labelled("c|cloze"), _labelled("b")
_ANSWER_IN_LINE = re.compile(r"(?<=[?.!_|/])\s+\**(?:A|Answer):\**\s+|\s+\**Back:\**\s+")
_TERM = re.compile(r"\s:::?\s")
_BRACKETS = re.compile(r"(?<![\\!\[])\[(?P<blank>(?:[^\[\]]|\[[^\[\]]*\])+)\](?![(\]])")
_GAP = re.compile(r"_{3,}|(?:\\_){3,}")
_SENTENCE_END = re.compile(r"(?<=[^\W\d]{2}[.?!])\s+(?=[A-ZÀ-Þ_])")
_HEADING = re.compile(r"(#{1,6})\s+(.*?)[\s#]*$")
_RULE = re.compile(r"\s*([-*_])(?:\s*\1){2,}\s*$")
_FENCE = re.compile(r"\s*(`{3,}(?!.*`)|~{3,}|\$\$(?!.*\$\$))")
_FRONT_MATTER = re.compile(r"---\n(\w+:.{0,5000}?)\n---\n", re.DOTALL)

Line = tuple[int, str]
"""A line and its number. A fenced block of code or maths counts as one line."""


def has_cards(text: str) -> bool:
    lines = text[:100_000].split("\n")
    return any(_starts_card(line) and "\t" not in line.strip() for line in lines)


def read_notes(path: Path, text: str) -> Haul:
    haul = Haul(media.beside(path))
    title, tags, text = _front_matter(text)
    reader = _Reader(_lines(haul.media.relinked(text)), haul)
    reader.read()
    prose = reader.prose
    first = next((index for index, line in enumerate(prose) if line.strip()), 0)
    if prose and (heading := _HEADING.match(prose[first])) and heading[1] == "#":
        title = title or heading[2]
        del prose[first]
    cards = tuple(reader.cards.values())
    deck = Deck(title=title or path.stem, tags=tags, lesson=_lesson(prose), cards=cards)
    if deck.cards or deck.lesson or reader.unfinished:
        haul.decks.append(FoundDeck((path.stem,), deck, unfinished=reader.unfinished))
    return haul


class _Reader:
    def __init__(self, lines: list[Line], haul: Haul) -> None:
        self._rest = lines[::-1]
        self._haul = haul
        self.prose: list[str] = []
        self.cards: dict[tuple[str | None, ...], Entry] = {}
        self.unfinished: list[Entry] = []

    def read(self) -> None:
        while self._rest:
            number, line = self._rest.pop()
            if question := _QUESTION.match(line):
                self._pair(number, question["text"])
            elif _is_cloze(line):
                self._cloze(number, line)
            elif term := _TERM.search(_masked(line)):
                front, back = _without_bullet(line[: term.start()]), line[term.end() :].strip()
                self._add(number, Entry(front=front, back=back, reverse=":::" in term[0]))
            elif _GAP.search(_masked(line)) and re.search(r"[^\W_]", line):
                self._gap(number, line)
            else:
                if _ANSWER.match(line):
                    self._remark("answers with no question, left in the lesson", number, line)
                self.prose.append(line)

    def _pair(self, number: int, first: str) -> None:
        if split := _ANSWER_IN_LINE.search(_masked(first)):
            front, back = first[: split.start()].rstrip(" |/"), first[split.end() :]
            self._add(number, Entry(front=front, back=self._paragraph(back)))
            return
        length = self._lines_before_answer()
        if length is None:
            self._add(number, Entry(front=self._paragraph(first), back=""))
            return
        front = _joined(first, [self._rest.pop()[1] for _ in range(length)])
        self._add(number, Entry(front=front, back=self._answer()))

    def _lines_before_answer(self) -> int | None:
        for length in range(len(self._rest)):
            line = self._peek(length)
            if _ANSWER.match(line) and not _SECOND_OPTION.match(self._peek(length + 1)):
                return length
            if _QUESTION.match(line) or _HEADING.match(line) or _RULE.match(line):
                break
        return None

    def _answer(self) -> str:
        return self._paragraph(_ANSWER.sub(r"\g<text>", self._rest.pop()[1]))

    def _paragraph(self, first: str) -> str:
        """A text ends at a blank line, unless what follows plainly belongs to it."""
        lines: list[str] = []
        while self._rest:
            line, after = self._peek(0), self._peek(1)
            if not line.strip():
                so_far = lines[-1] if lines else first
                is_open = not so_far.strip() or so_far.endswith(":")
                is_inner = after.startswith(("  ", "\t")) or _FENCE.match(after)
                if _ends_text(after) or not (after.strip() and (is_open or is_inner)):
                    break
            elif _ends_text(line):
                break
            lines.append(self._rest.pop()[1])
        return _joined(first, lines)

    def _cloze(self, number: int, line: str) -> None:
        text = self._paragraph(_CLOZE.sub(r"\g<text>", line))
        pieces, at = [], 0
        for blank in _BRACKETS.finditer(_masked(text)):
            hidden = cloze.escape(text[slice(*blank.span("blank"))])
            pieces += [cloze.escape(text[at : blank.start()], in_span=False), f"<<{hidden}>>"]
            at = blank.end()
        spans = "".join(pieces) + cloze.escape(text[at:], in_span=False)
        try:
            cloze.blanks(spans)
        except cloze.ClozeError:
            self._remark("C: lines with an empty blank", number, line)
        else:
            self._add(number, Entry(cloze=spans))

    def _gap(self, number: int, line: str) -> None:
        text = re.sub(r"(?:\\_){3,}", "_____", _without_bullet(line))
        if _ANSWER.match(self._peek(0)):
            self._add(number, Entry(front=text, back=self._answer()))
            return
        sentences = _SENTENCE_END.split(text)
        for sentence in filter(_GAP.search, sentences):
            self._leave_unfinished(number, Entry(question=sentence, answer=("",)))
        self.prose.append(" ".join(each for each in sentences if not _GAP.search(each)))

    def _add(self, number: int, entry: Entry) -> None:
        content = (entry.front, entry.back, entry.cloze)
        if not (entry.cloze or (entry.front and entry.back)):
            self._leave_unfinished(number, entry)
        elif content in self.cards:
            self._remark("cards that repeat an earlier card", number, entry.front or "a cloze")
        else:
            self.cards[content] = entry

    def _leave_unfinished(self, number: int, entry: Entry) -> None:
        self.unfinished.append(entry)
        reason = "cards with no answer, written as comments at the deck's end for you to finish"
        self._remark(reason, number, entry.front or entry.question or entry.back or "")

    def _remark(self, reason: str, number: int, text: str) -> None:
        self._haul.skipped.add(reason, f"line {number}: {excerpt(text)}")

    def _peek(self, ahead: int) -> str:
        return self._rest[-1 - ahead][1] if ahead < len(self._rest) else ""


def _lines(text: str) -> list[Line]:
    lines = [line.rstrip() for line in text.split("\n")]
    found, at = [], 0
    never_closed: set[str] = set()
    while at < len(lines):
        end = at
        if (fence := _FENCE.match(lines[at])) and fence[1] not in never_closed:
            end = next((n for n in range(at + 1, len(lines)) if lines[n].endswith(fence[1])), at)
            never_closed |= {fence[1]} if end == at else set()
        found.append((at + 1, "\n".join(lines[at : end + 1])))
        at = end + 1
    return found


def _masked(text: str) -> str:
    """The text with its maths and code blotted out, so that nothing in them counts as a mark."""
    if "\n" in text and _FENCE.match(text):
        return ""
    return VERBATIM.sub(lambda stretch: "x" * len(stretch[0]), text)


def _is_cloze(line: str) -> bool:
    return bool(_CLOZE.match(line) and _BRACKETS.search(_masked(line)))


def _starts_card(line: str) -> bool:
    return bool(_QUESTION.match(line) or _is_cloze(line) or _TERM.search(_masked(line)))


def _ends_text(line: str) -> bool:
    is_mark = _ANSWER.match(line) or _HEADING.match(line) or _RULE.match(line)
    return bool(is_mark or _starts_card(line) or _GAP.search(_masked(line)))


def _without_bullet(line: str) -> str:
    return re.sub(f"^{_BULLET}", "", line).strip()


def _joined(first: str, rest: list[str]) -> str:
    return "\n".join([first, dedent("\n".join(rest))]).strip()


def _lesson(prose: list[str]) -> str | None:
    """The prose, without the headings and rules that had only cards under them."""
    kept: list[str] = []
    next_level = 0  # Of the nearest heading kept below; 7 stands for prose, 0 for nothing.
    for line in reversed(prose):
        if heading := _HEADING.match(line):
            if len(heading[1]) >= next_level:
                continue
            next_level = len(heading[1])
        elif _RULE.match(line) and next_level < 7:
            continue
        elif line.strip():
            next_level = 7
        kept.append(line)
    text = re.sub(r"\n{3,}", "\n\n", "\n".join(reversed(kept))).strip("\n")
    return f"{text}\n" if text else None


def _front_matter(text: str) -> tuple[str | None, tuple[str, ...], str]:
    """The title and tags in a leading YAML block, and the text with that block left blank."""
    block = _FRONT_MATTER.match(text)
    if not block or has_cards(block[1]):
        return None, (), text
    try:
        values = dict(yaml.load(block[1], yaml.BaseLoader))
    except (yaml.YAMLError, ValueError, RecursionError):
        return None, (), text
    title, tags = values.get("title"), values.get("tags", [])
    listed = tags.replace(",", " ").split() if isinstance(tags, str) else tags
    return (
        title if isinstance(title, str) else None,
        tuple(tag for tag in listed if isinstance(tag, str)),
        "\n" * block[0].count("\n") + text[block.end() :],
    )
