"""`quizapp search`."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

import click

from quizapp.cli.opening import current_library
from quizapp.cli.terminal import show, show_json, tell
from quizapp.phrases import counted

if TYPE_CHECKING:
    from quizapp.study.search import StoredCard


@click.command("search", context_settings={"ignore_unknown_options": True})
@click.argument("words", nargs=-1, metavar="[QUERY]...")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@click.help_option("--help")
def command(words: tuple[str, ...], as_json: bool) -> None:
    """List the cards that match a query.

    A query has words, "phrases", deck:NAME, tag:NAME and is:due, new, suspended, leech, flagged
    or buried. A leading - excludes. Case and accents are ignored.
    """
    from quizapp.study import search, shelf

    query = search.parse_query(" ".join(words))
    with current_library() as library:
        names = {deck.id: deck.name for deck in shelf.listed(library)}
        found = search.load(library, search.find(library, query))
    rows = list(_rows(found, names))
    if as_json:
        show_json(rows)
        return
    if rows:
        show("\n".join(map(_line, rows)))
    tell(f"{counted(len(rows), 'card')}.")


def _rows(found: Sequence["StoredCard"], names: Mapping[int, str]) -> Iterator[dict[str, object]]:
    from quizapp.decks.cards import sides
    from quizapp.scheduling.days import to_date

    for _, deck, _, card, state in found:
        question, answer = sides(card)
        yield {
            "deck": names[deck],
            "id": card.entry.id,
            "question": question,
            "answer": answer,
            "tags": card.entry.tags,
            "due": None if state.due is None else to_date(state.due).isoformat(),
            "reviews": state.reviews,
            "lapses": state.lapses,
            "suspended": bool(state.suspended),
            "flagged": bool(state.flagged),
        }


def _line(row: Mapping[str, object]) -> str:
    status = "suspended" if row["suspended"] else row["due"] or "new"
    text = " ".join(f"{row['question']} → {row['answer']}".split())
    return f"{status:<10}  {row['deck']}  {text}"
