"""Export cards as an Anki package, in the older layout that every version of Anki reads."""

import json
import sqlite3
import zlib
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from hashlib import sha1
from html import escape
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from quizapp.decks.matching import look_of
from quizapp.exchange.anki import blank
from quizapp.exchange.anki.gather import alias
from quizapp.exchange.anki.schedule import Schedules
from quizapp.exchange.haul import Remarks
from quizapp.exchange.imported_history import EXPORTED
from quizapp.exchange.names import media_file_name, short_id
from quizapp.exchange.selection import Chosen, Origin
from quizapp.exchange.shipment import Order, Shipment
from quizapp.exchange.versions import front_and_back
from quizapp.phrases import counted
from quizapp.questions.keys import TextKey
from quizapp.questions.question import Input, Question
from quizapp.store import cards
from quizapp.study.media import media_file
from quizapp.typeset import markdown, media
from quizapp.typeset.html import to_html


def ship(order: Order) -> Shipment:
    """Each card becomes a note of its own. A problem's history goes to its first version."""
    package = _Package(order)
    for chosen, questions in order.drawn():
        for version, question in enumerate(questions):
            package.add(chosen, question, version)
    data = package.zipped()
    with order.library.database.write() as connection:
        cards.add_aliases(connection, sorted(package.names))
    counts = counted(len(package.notes), "card"), counted(package.reviews, "review")
    summary = f"{counts[0]}, {counts[1]} and {counted(len(package.media), 'media file')}"
    return Shipment(data, summary, package.remarks)


class _Package:
    def __init__(self, order: Order) -> None:
        self._order, self._now = order, order.library.now()
        self._is_course = order.selection.cards[0].deck != order.selection.cards[-1].deck
        self._decks: dict[Path, tuple[int, str]] = {}
        self._guids: Counter[str] = Counter()
        self._cards: list[tuple[int, int, int | None]] = []
        self.notes: list[tuple[object, ...]] = []
        self.names: list[tuple[int, str]] = []
        self.media: dict[Path, str] = {}
        self.remarks, self.reviews = Remarks(), 0

    def add(self, chosen: Chosen, question: Question, version: int) -> None:
        # Anki reads an id as the moment of creation.
        number = self._now - 10**8 + len(self.notes)
        guid, fields = self._guid(chosen, version), self._fields(chosen.deck, question)
        tags = " ".join("_".join(tag.split()) for tag in chosen.card.entry.tags)
        checksum = int(sha1(fields[0].encode(), usedforsecurity=False).hexdigest()[:8], 16)
        stamp = self._now // 1000
        self.notes.append((number, guid, stamp, tags, "\x1f".join(fields), fields[0], checksum))
        self._cards.append((number, self._deck(chosen.deck), None if version else chosen.key))
        if chosen.key:
            self.names.append((chosen.key, EXPORTED + alias(guid, 0)))

    def zipped(self) -> bytes:
        schedules = Schedules(self._order.library, self._cards, self._order.progress)
        self.reviews = schedules.reviews
        with closing(sqlite3.connect(":memory:")) as db:
            blank.create(db, schedules.created, dict(self._decks.values()))
            db.executemany(blank.ADD_NOTE, self.notes)
            db.executemany(blank.ADD_CARD, schedules.cards)
            db.executemany(blank.ADD_REVIEW, schedules.log)
            db.commit()
            collection = db.serialize()
        buffer = BytesIO()
        with ZipFile(buffer, "w", ZIP_DEFLATED, compresslevel=1) as archive:
            archive.writestr("collection.anki21", collection)
            archive.writestr("media", json.dumps(dict(enumerate(self.media.values()))))
            for number, path in enumerate(self.media):
                archive.writestr(str(number), path.read_bytes())
        return buffer.getvalue()

    def _guid(self, chosen: Chosen, version: int) -> str:
        """The same at every export, so that Anki updates a note instead of adding it again."""
        look = look_of(chosen.card, 0)
        name = f"{chosen.deck.name} {look.id or look.fingerprint} {look.face} {version}"
        self._guids[name] += 1
        return f"qz{short_id(f'{name} {self._guids[name]}')}"

    def _deck(self, deck: Origin) -> int:
        if deck.path not in self._decks:
            name = f"{self._order.selection.title}::" * self._is_course + deck.title
            if any(name.casefold() == other.casefold() for _, other in self._decks.values()):
                name += f" ({len(self._decks) + 1})"
            self._decks[deck.path] = self._now + len(self._decks), name
        return self._decks[deck.path][0]

    def _fields(self, deck: Origin, question: Question) -> Sequence[str]:
        front, back = front_and_back(question)
        step, typed = question.steps[0], ""
        is_words = step.input is Input.TEXT and len(question.steps) == 1 and "$" not in step.answer
        if is_words and isinstance(step.key, TextKey) and len(step.key.answers) == 1:
            typed = escape(markdown.plain(step.answer), quote=False)
        return [self._html(deck, text) for text in (front, back, question.hint)] + [typed]

    def _html(self, deck: Origin, text: str | None) -> str:
        def embed(name: str, description: str) -> str | None:
            path = media_file(deck.folder, name)
            if path is None:
                self.remarks.add("Left out, as no media file in its deck's folder", name)
                return None
            if path not in self.media:
                unique = f"{path.stem}-{zlib.crc32(path.read_bytes()):08x}{path.suffix}"
                self.media[path] = media_file_name(unique)
            if media.kind(name) == "image":
                return f'<img src="{self.media[path]}" alt="{escape(description)}">'
            return f"[sound:{self.media[path]}]"

        return to_html(text, deck.macros, maths="latex", embed=embed) if text else ""
