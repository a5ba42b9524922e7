"""Read cards from CSV and TSV, as spreadsheets, Quizlet and Anki write them."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from quizapp.decks import cloze
from quizapp.decks.entries import Deck, Entry
from quizapp.errors import QuizappError
from quizapp.exchange import columns, delimited, media, plain
from quizapp.exchange.anki import clozes
from quizapp.exchange.delimited import Row
from quizapp.exchange.haul import FoundDeck, Haul, excerpt
from quizapp.exchange.spreadsheet import MARKDOWN, unguarded

Record = dict[str, str]
"""A row's cells by role. Several tags or distractors are joined by `_AND`."""

_AND = "\x1f"
_TEXTS = ("front", "back", "cloze", "hint", "solution")


class TableOptions(NamedTuple):
    """What the user said about the table. None leaves it to be worked out."""

    separator: str | None = None
    header: bool | None = None
    columns: str | None = None


def read_table(path: Path, text: str, options: TableOptions) -> Haul:
    lines = text.split("\n")
    settings = delimited.directives(lines)
    separator = _separator(path, lines, options.separator or settings.get("separator"))
    rows = list(delimited.rows(path, lines, separator))
    haul = Haul(media.beside(path))
    if not rows:
        return haul
    if settings.get("html") == "true" or any(key.startswith(("guid", "notet")) for key in settings):
        from quizapp.exchange.anki.text_export import read_notes

        read_notes(path, rows, settings, haul)
        return haul
    plan = _plan(path, rows, settings, options, haul)
    # A comma can stray into a sentence; Anki's own files are never so careless.
    is_strict = separator != "\t" and not settings.keys() - {"separator"}
    decks = _Decks(settings.get("deck") or path.stem, settings.get("tags", ""), haul)
    for line, record in _records(rows, plan, is_strict, haul):
        decks.add(line, record)
    haul.decks += decks.found()
    return haul


def _separator(path: Path, lines: list[str], given: str | None) -> str:
    if given:
        if delimited.named(given) in '"\r\n':
            raise QuizappError(f"{given!r} cannot separate cells. Try tab, comma or semicolon.")
        return delimited.named(given)
    rivals = delimited.likeliest(path, lines)
    top = [line.replace('"', "") for line in lines[:12]]
    headed = [each for each in rivals if any(columns.is_header(line.split(each)) for line in top)]
    if len(headed or rivals) == 1:
        return (headed or rivals)[0]
    if rivals:
        options = " or ".join(f"--separator '{each}'" for each in rivals)
        raise QuizappError(f"{path} can be split into columns in several ways. Use {options}.")
    if any(columns.is_header([line]) for line in top) or clozes.START.search("".join(top)):
        return "\t"
    raise QuizappError(
        f"{path} has a single column, and a card needs two. If something other than a tab, comma, "
        "semicolon or | stands between front and back, name it with --separator."
    )


def _plan(
    path: Path, rows: list[Row], settings: dict[str, str], options: TableOptions, haul: Haul
) -> columns.Plan:
    wanted = columns.parse_roles(options.columns) if options.columns else None
    if settings.keys() - {"separator"} and not options.header:
        roles = _declared_roles(settings, max(len(row.cells) for row in rows))
        return columns.Plan(wanted or roles, 0, None)
    plan = columns.plan(path, rows, options.header, wanted)
    for row in rows[: plan.start - bool(plan.header)]:
        haul.notes.add("Taken as a title, not a card", _quoted(row))
    if not plan.header and options.header is None:
        advice = "The first row was read as a card; if it names the columns, add --header"
        haul.notes.add(advice, _quoted(rows[plan.start]))
    return plan


def _declared_roles(settings: dict[str, str], width: int) -> list[str]:
    declared = {settings.get(f"{role} column"): role for role in ("tags", "deck")}
    sides = iter(("front", "back"))
    return [declared.get(str(n + 1)) or next(sides, columns.IGNORED) for n in range(width)]


def _records(
    rows: list[Row], plan: columns.Plan, is_strict: bool, haul: Haul
) -> Iterator[tuple[int, Record]]:
    body = rows[plan.start :]
    widths = Counter(len(row.cells) for row in ([plan.header] if plan.header else body))
    width = min(widths, key=lambda each: (each < 2, -widths[each], each), default=0)
    roles = plan.roles + [columns.IGNORED] * max((len(row.cells) for row in body), default=0)
    unused: Counter[int] = Counter()
    for row in body:
        if is_strict and any(row.cells[width:]):
            reason = "rows with too many cells (put quotes round a cell that holds the separator)"
            haul.skipped.add(reason, _quoted(row))
        elif not plan.header or row.cells != plan.header.cells:
            record: Record = {}
            for index, cell in enumerate(row.cells):
                if cell and (role := roles[index]) != columns.IGNORED:
                    record[role] = f"{record[role]}{_AND}{cell}" if role in record else cell
                elif cell:
                    unused[index] += 1
            yield row.line, record
    for index in sorted(unused):
        name = plan.header.cells[index : index + 1] if plan.header else []
        reason = "columns with no known use (--columns gives them one)"
        haul.skipped.add(reason, " ".join([f"column {index + 1}", *map(excerpt, name)]))


def _quoted(row: Row) -> str:
    return f"line {row.line}: {excerpt(' | '.join(filter(None, row.cells)))}"


class _Decks:
    """Makes an entry of each record, and keeps it with its deck."""

    def __init__(self, name: str, tags: str, haul: Haul) -> None:
        self._name, self._tags, self._haul = name, tags, haul
        self._entries: dict[str, dict[tuple[str | None, ...], Entry]] = {}
        self._ids: set[tuple[str, str]] = set()

    def add(self, line: int, record: Record) -> None:
        name = record.get("deck", self._name)
        entries = self._entries.setdefault(name, {})
        try:
            entry = self._entry(record)
            content = (entry.front, entry.back, entry.cloze, entry.question, *entry.answer)
            if content in entries:
                raise ValueError("rows that repeat an earlier row")
            if entry.id and (name, entry.id) in self._ids:
                raise ValueError("rows whose id an earlier row has")
        except (ValueError, cloze.ClozeError) as reason:
            self._haul.skipped.add(str(reason), _quoted(Row(line, list(record.values()))))
            return
        entries[content] = entry
        if entry.id:
            self._ids.add((name, entry.id))

    def found(self) -> Iterator[FoundDeck]:
        for name, entries in self._entries.items():
            place = tuple(name.split("::"))
            if entries:
                deck = Deck(title=place[-1], tags=_tags(self._tags), cards=tuple(entries.values()))
                yield FoundDeck(place, deck)

    def _entry(self, record: Record) -> Entry:
        is_markdown = record.get("markup") == MARKDOWN
        text = {role: self._text(record[role], is_markdown) for role in record if role in _TEXTS}
        front, back, hint = text.get("front"), text.get("back"), text.get("hint")
        key, solution = record.get("id"), text.get("solution")
        tags = _tags(unguarded(record.get("tags", "")))
        if "cloze" in text or (front and not is_markdown and clozes.START.search(front)):
            spans = _as_cloze(text.get("cloze") or front or "")
            extra = "\n\n".join(filter(None, (back, solution))) or None
            return Entry(id=key, cloze=spans, hint=hint, solution=extra, typed=False, tags=tags)
        if not front or not (back or is_markdown):
            raise ValueError(f"rows with no {'answer' if front else 'question'}")
        if back and "distractor" in record:
            wrong = tuple(self._text(c, is_markdown) for c in record["distractor"].split(_AND))
            return Entry(
                id=key,
                question=front,
                answer=(back,),
                distractors=wrong,
                hint=hint,
                solution=solution,
                tags=tags,
            )
        return Entry(id=key, front=front, back=back or "", hint=hint, solution=solution, tags=tags)

    def _text(self, cell: str, is_markdown: bool) -> str:
        cell = unguarded(cell).replace(_AND, "\n")
        return self._haul.media.relinked(cell if is_markdown else plain.from_cell(cell))


def _as_cloze(text: str) -> str:
    order: list[int] = []
    marked = clozes.marked(clozes.parse(text), clozes.numbers_in(text), order)
    spans = clozes.spans(marked, order) if order else text
    if spans is None:
        raise ValueError("rows whose {{c1::...}} cannot be read")
    cloze.blanks(spans)
    return spans


def _tags(cell: str) -> tuple[str, ...]:
    if not re.search(f"[,;{_AND}]", cell):
        return tuple(cell.split())
    return tuple(filter(None, (" ".join(tag.split()) for tag in re.split(f"[,;{_AND}]", cell))))
