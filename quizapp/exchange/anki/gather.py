"""Sort converted notes into decks."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from quizapp.decks.entries import Deck, Entry
from quizapp.exchange import plain
from quizapp.exchange.anki import latex
from quizapp.exchange.anki.notes import Note, NoteConverter
from quizapp.exchange.anki.notetypes import NoteType
from quizapp.exchange.haul import FoundDeck, Haul, Origin, Past


def alias(guid: str, ordinal: int) -> str:
    """The name by which the library knows a card of Anki's."""
    return f"anki:{guid}:{ordinal}"


@dataclass
class _Pile:
    entries: list[Entry] = field(default_factory=list)
    origins: list[Origin] = field(default_factory=list)
    macros: dict[str, str] = field(default_factory=dict)
    converters: set[NoteConverter] = field(default_factory=set)
    ids: set[str | None] = field(default_factory=set)


class Gatherer:
    def __init__(self, haul: Haul) -> None:
        self._haul = haul
        self._piles: dict[tuple[str, ...], _Pile] = {}

    def add(
        self,
        converter: NoteConverter,
        note: Note,
        ordinals: list[int],
        past: Callable[[int], Past | None] = lambda _: None,
    ) -> None:
        """Add the note's cards with these ordinals, which are all in one deck."""
        pile = self._piles.get(note.place) or self._piles.setdefault(note.place, _Pile())
        if converter not in pile.converters:
            pile.converters.add(converter)
            pile.macros.update(_macros(converter.kind))
        for html in note.fields:
            if "\\" in html:
                pile.macros.update(latex.macros_in(html))
        for entry, made in converter.convert(note, ordinals):
            if entry.id in pile.ids:
                self._haul.skipped.add("notes that are in the file twice", note.guid)
                continue
            pile.ids.add(entry.id)
            for facet, at in enumerate(made):
                pile.origins.append(
                    Origin(len(pile.entries), facet, alias(note.guid, at), past(at))
                )
            pile.entries.append(entry)

    def finish(self) -> None:
        for place, pile in sorted(self._piles.items()):
            if pile.entries:
                title = plain.CONTROL.sub("", place[-1])
                deck = Deck(title=title, macros=_used(pile), cards=tuple(pile.entries))
                self._haul.decks.append(FoundDeck(place, deck, pile.origins))


def _macros(kind: NoteType) -> dict[str, str]:
    sides = [side for template in kind.templates.values() for side in template]
    return latex.macros_in(plain.CONTROL.sub("", "\n".join([kind.latex_preamble, *sides])))


def _used(pile: _Pile) -> dict[str, str]:
    """The macros that the cards call, directly or through other macros."""
    if not pile.macros:
        return {}
    used: set[str] = set()
    text = repr(pile.entries)
    while new := pile.macros.keys() & set(re.findall(r"\\([a-zA-Z]+)", text)) - used:
        used |= new
        text = " ".join(pile.macros[name] for name in new)
    return {name: body for name, body in pile.macros.items() if name in used}
