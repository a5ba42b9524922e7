"""Find cards by their text, deck, tag and state."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from quizapp.decks.cards import sides
from quizapp.errors import QuizappError
from quizapp.store import cards, filters, haystacks
from quizapp.store.cards import StoredCard as StoredCard
from quizapp.store.decks import DeckRow
from quizapp.study import shelf
from quizapp.study.library import Library
from quizapp.suggest import did_you_mean

MAX_TERMS = 50

_TERM = re.compile(r'(-(?=[^\W\d]|"))?(?:(deck|tag|is):)?(?:"([^"]*)"?|(\S*))', re.IGNORECASE)


@dataclass
class Query:
    """A card must meet all of it, except that any one of the `decks` will do."""

    words: list[str] = field(default_factory=list)
    not_words: list[str] = field(default_factory=list)
    decks: list[str] = field(default_factory=list)
    not_decks: list[str] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    not_tags: list[str] = field(default_factory=list)
    states: list[str] = field(default_factory=list)
    without: list[str] = field(default_factory=list)


def parse_query(text: str) -> Query:
    """Words, "phrases", deck:NAME, tag:NAME and is:STATE; a leading - excludes."""
    query = Query()
    lists = {
        "": (query.words, query.not_words),
        "deck": (query.decks, query.not_decks),
        "tag": (query.tags, query.not_tags),
        "is": (query.states, query.without),
    }
    terms = [term for term in _TERM.findall(text) if term[2] or term[3]]
    if len(terms) > MAX_TERMS:
        raise QuizappError(f"A search may have at most {MAX_TERMS} terms.")
    for negated, prefix, phrase, word in terms:
        prefix, value = prefix.lower(), phrase or word
        if prefix == "is" and (value := value.lower()) not in filters.STATES:
            choices = did_you_mean(value, filters.STATES) or f" Try {', '.join(filters.STATES)}."
            raise QuizappError(f"There is no 'is:{value}'.{choices}")
        lists[prefix][bool(negated)].append(value.encode(errors="replace").decode())
    return query


def find(library: Library, query: Query, rows: Sequence[DeckRow] | None = None) -> list[int]:
    """Keys of the matching cards, in the order of their decks and files."""
    wanted, unwanted = (list(map(haystacks.folded, w)) for w in (query.words, query.not_words))
    with library.database.read() as connection:
        rows = _in_scope(library, query, shelf.listed(library) if rows is None else rows)
        keys = haystacks.search(connection, [row.id for row in rows], wanted, unwanted)
        moment = library.today(), library.settings.leech_lapses
        conditions = filters.conditions(query.tags, query.states, *moment)
        excluded = filters.conditions(query.not_tags, query.without, *moment)
        if keys and (conditions or excluded):
            passing = filters.passing(connection, conditions, excluded)
            keys = [key for key in keys if key in passing]
    return keys


def load(library: Library, keys: Sequence[int]) -> list[StoredCard]:
    with library.database.read() as connection:
        return cards.load(connection, keys)


def questions_of(library: Library, keys: Sequence[int]) -> list[str]:
    """What these cards ask, even if they have left their files."""
    with library.database.read() as connection:
        return [sides(each.card)[0] for each in cards.indexed(connection, keys)]


def _in_scope(library: Library, query: Query, rows: Sequence[DeckRow]) -> list[DeckRow]:
    """A name picks the decks so called, or failing that those whose name or title holds it."""
    if not query.decks and not query.not_decks:
        return list(rows)
    sources = shelf.sources(library)
    names = {
        row.id: [haystacks.folded(n) for n in (row.name, row.title, sources[row.source or 0].name)]
        for row in rows
    }

    def called(terms: list[str]) -> set[int]:
        picked: set[int] = set()
        for term in map(haystacks.folded, terms):
            exact = {deck for deck, own in names.items() if term in own}
            picked |= exact or {deck for deck, own in names.items() if term in b"\n".join(own)}
        return picked

    chosen = (called(query.decks) if query.decks else set(names)) - called(query.not_decks)
    return [row for row in rows if row.id in chosen]
