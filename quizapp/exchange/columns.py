"""Work out where a table's cards start, and what each of its columns holds."""

import re
from pathlib import Path
from typing import NamedTuple

from quizapp.errors import QuizappError
from quizapp.exchange.delimited import Row
from quizapp.exchange.haul import excerpt
from quizapp.suggest import did_you_mean

IGNORED = "-"
_HEADINGS = {
    "front": "front question q prompt term word concept frontside sidea side1 questiontext"
    " frage vorderseite begriff pregunta anverso recto domanda pergunta vraag",
    "back": "back answer a correctanswer definition meaning translation response backside sideb"
    " side2 antwort rückseite respuesta reverso réponse verso risposta resposta antwoord",
    "cloze": "cloze",
    "tags": "tags tag topic category",
    "hint": "hint",
    "solution": "solution explanation extra backextra notes note example",
    "distractor": "distractor wrong wronganswer incorrect incorrectanswer",
    "deck": "deck",
    "id": "id",
    "markup": "markup",
}
ROLES = tuple(_HEADINGS)
_MEANING = {
    word: (role, rank) for role in ROLES for rank, word in enumerate(_HEADINGS[role].split())
}
_LANGUAGES = re.compile(
    "arabic|chinese|dutch|english|french|german|greek|hindi|italian|japanese|korean|latin|polish"
    "|portuguese|russian|spanish|swedish|turkish|deutsch|englisch|español|français"
)
_MOST_TITLE_ROWS = 10


class Plan(NamedTuple):
    """`roles` has an item for each column, and `start` is the index of the first card's row."""

    roles: list[str]
    start: int
    header: Row | None


def plan(path: Path, rows: list[Row], has_header: bool | None, wanted: list[str] | None) -> Plan:
    first = next((i for i, row in enumerate(rows[:_MOST_TITLE_ROWS]) if _filled(row) > 1), 0)
    at = None if has_header is False else _find_header(rows, first)
    if at is None and has_header:
        at = first
    if at is None:
        if has_header is None:
            _refuse_half_a_header(path, rows[first])
        return Plan(wanted or _by_position(rows[first:], []), first, None)
    roles = wanted or _by_position(rows[at:], _named_roles(rows[at].cells))
    return Plan(roles, at + 1, rows[at])


def parse_roles(text: str) -> list[str]:
    """The roles in an option such as `front,-,back,tags`."""
    names = [name.strip() or IGNORED for name in text.split(",")]
    roles = [_meaning(name)[0] for name in names]
    for name, role in zip(names, roles, strict=True):
        if role == IGNORED != name:
            raise QuizappError(
                f"--columns does not know '{name}'.{did_you_mean(name, ROLES)} "
                f"A column is one of {', '.join(ROLES)}, or - to leave it out."
            )
    if not _makes_cards(roles):
        raise QuizappError("--columns needs both front and back, or cloze.")
    return roles


def is_header(cells: list[str]) -> bool:
    words = [_word(cell) for cell in cells if cell]
    is_languages = len(words) > 1 and all(map(_LANGUAGES.fullmatch, words[:2]))
    return is_languages or _makes_cards(_named_roles(cells))


def _find_header(rows: list[Row], first: int) -> int | None:
    """A header comes first, or under titles. Lower down, it must be set off by a blank line."""
    for at, row in enumerate(rows[:_MOST_TITLE_ROWS]):
        is_set_off = at <= first or row.line > rows[at - 1].line + 1
        is_widest = at <= first or _filled(row) > max(map(_filled, rows[:at]))
        if at >= first and (is_set_off or is_widest) and is_header(row.cells):
            return at
    return None


def _refuse_half_a_header(path: Path, row: Row) -> None:
    if any(len(cell) > 1 and _meaning(cell)[0] in ("front", "back") for cell in row.cells):
        raise QuizappError(
            f'{path}:{row.line}: "{excerpt(", ".join(row.cells))}" could be a header or a card. '
            "Say which with --header or --no-header."
        )


def _named_roles(cells: list[str]) -> list[str]:
    """Where two columns could play one role, the better name gets it."""
    meanings = [_meaning(cell) for cell in cells]
    roles = [IGNORED] * len(cells)
    for index in sorted(range(len(cells)), key=meanings.__getitem__):
        role = meanings[index][0]
        if role in ("distractor", "tags") or role not in roles:
            roles[index] = role
    return roles


def _by_position(rows: list[Row], roles: list[str]) -> list[str]:
    """Give front and back, if no column is named so, to the first free columns that are used."""
    if _makes_cards(roles):
        return roles
    width = max(len(row.cells) for row in rows)
    roles = roles + [IGNORED] * (width - len(roles))
    free = [i for i in range(width) if roles[i] == IGNORED and _is_used(rows, i)]
    if len(free) > 2 and _counts_rows(rows, free[0]):
        del free[0]
    for role, index in zip([r for r in ("front", "back") if r not in roles], free, strict=False):
        roles[index] = role
    return roles


def _is_used(rows: list[Row], index: int) -> bool:
    return any(any(row.cells[index : index + 1]) for row in rows)


def _counts_rows(rows: list[Row], index: int) -> bool:
    column = [cell for row in rows[1:] for cell in row.cells[index : index + 1]]
    counts = [str(number) for number in range(len(rows) + 1)]
    return len(column) > 1 and column in (counts[1:-1], counts[2:], counts[:-2])


def _makes_cards(roles: list[str]) -> bool:
    return "cloze" in roles or ("front" in roles and "back" in roles)


def _meaning(cell: str) -> tuple[str, int]:
    word = _word(cell)
    for spelling in (word, word.removesuffix("s") if len(word) > 2 else word):
        if spelling in _MEANING:
            return _MEANING[spelling]
    numbered = _MEANING.get(word.rstrip("0123456789"), (IGNORED, 0))
    return numbered if numbered[0] == "distractor" else (IGNORED, 0)


def _word(cell: str) -> str:
    return re.sub(r"\(.*\)|[\s_:*-]", "", cell[:60].casefold())


def _filled(row: Row) -> int:
    return sum(map(bool, row.cells))
