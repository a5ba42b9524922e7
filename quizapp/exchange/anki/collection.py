"""Read the SQLite database inside an Anki package, in its older or newer layout."""

import json
import sqlite3
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any, NamedTuple

from quizapp.exchange.anki import protobuf
from quizapp.exchange.anki.notetypes import NoteType, Template

_CLOZE_KIND = 1


class CardRow(NamedTuple):
    """A card as it would be in its home deck, were it not lent to a filtered one."""

    id: int
    ordinal: int
    deck: int
    type: int
    queue: int
    due: int
    flags: int
    modified: int


class NoteRow(NamedTuple):
    guid: str
    type: int
    fields: list[str]
    tags: list[str]
    cards: list[CardRow]


class Collection:
    def __init__(self, path: Path) -> None:
        self._db = sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)
        self._db.text_factory = lambda raw: raw.decode(errors="replace")
        self._db.create_collation("unicase", _compare_caseless)

    def close(self) -> None:
        self._db.close()

    def check(self) -> None:
        """Refuse a database whose tables are really queries, which could run for ever."""
        if self._db.execute("select 1 from sqlite_master where type = 'view'").fetchone():
            raise ValueError("it is not laid out as Anki lays one out")

    def created(self) -> int:
        return int(self._column("crt"))

    def settings(self) -> dict[str, Any]:
        if not self._is_split():
            return dict(json.loads(self._column("conf") or "{}"))
        rows = self._db.execute(
            "select key, val from config where key in ('schedVer', 'creationOffset')"
        )
        return {key: json.loads(value) for key, value in rows}

    def deck_names(self) -> dict[int, tuple[str, ...]]:
        if self._is_split():
            rows = self._db.execute("select id, name from decks")
            return {key: tuple(name.split("\x1f")) for key, name in rows}
        decks = json.loads(self._column("decks"))
        return {int(key): tuple(deck["name"].split("::")) for key, deck in decks.items()}

    def note_types(self) -> dict[int, NoteType]:
        if self._is_split():
            rows = self._db.execute("select id, name, config from notetypes").fetchall()
            return {row[0]: self._split_type(*row) for row in rows}
        models = json.loads(self._column("models"))
        return {int(key): _json_type(model) for key, model in models.items()}

    def note_count(self) -> int:
        return int(self._db.execute("select count(*) from notes").fetchone()[0])

    def notes(self) -> Iterator[NoteRow]:
        """Notes in the order in which Anki would first show them."""
        cards: dict[int, list[CardRow]] = {}
        for note, *card in self._db.execute(
            "select nid, id, ord, iif(odid, odid, did), type, queue,"
            " cast(iif(odid and odue, odue, due) as integer), flags, mod from cards order by ord"
        ):
            cards.setdefault(note, []).append(CardRow(*card))
        rows = self._db.execute(
            "select n.id, cast(guid as text), cast(mid as integer), cast(flds as text),"
            " cast(tags as text) from notes n left join"
            " (select nid, min(due) as place from cards where type = 0 group by nid) on nid = n.id"
            " order by place, n.id"
        )
        for key, guid, kind, fields, tags in rows:
            yield NoteRow(guid, kind, fields.split("\x1f"), tags.split(), cards.get(key, []))

    def review_log(self, old_buttons: bool) -> dict[int, list[Any]]:
        """Each card's answers and resets, oldest first, as `Logged` rows.

        Rows without a rating are reschedules, except that a manual one with no ease is a reset.
        Under Anki's first scheduler a card in learning had no Hard button.
        """
        rows = self._db.execute(
            "select cid, id, ease + (:old and type in (0, 2) and ease in (2, 3)),"
            " cast(min(max(time, 0), 3600000) as integer),"
            " cast(min(iif(ivl < 0, -ivl, ivl * 86400), 3153600000) as integer),"
            " type = 3 and factor = 0 from revlog"
            " where (ease in (1, 2, 3, 4) and type < 4 or ease = 0 and type = 4 and factor = 0)"
            " and id between 86400000 and 32000000000000 order by cid, id",
            {"old": old_buttons},
        )
        return {card: [row[1:] for row in log] for card, log in groupby(rows, itemgetter(0))}

    def _is_split(self) -> bool:
        """Whether note types, decks and settings have their own tables rather than JSON."""
        return int(self._column("ver")) >= 15

    def _column(self, name: str) -> Any:
        return self._db.execute(f"select {name} from col").fetchone()[0]

    def _split_type(self, key: int, name: str, config: bytes) -> NoteType:
        fields = self._db.execute("select name from fields where ntid = ? order by ord", [key])
        templates = self._db.execute("select ord, config from templates where ntid = ?", [key])
        return NoteType(
            name,
            tuple(field for (field,) in fields),
            {at: Template(protobuf.text(t, 1), protobuf.text(t, 2)) for at, t in templates},
            is_cloze=dict(protobuf.fields(config)).get(1) == _CLOZE_KIND,
            css=protobuf.text(config, 3),
            latex_preamble=protobuf.text(config, 5),
        )


def _json_type(model: dict[str, Any]) -> NoteType:
    return NoteType(
        str(model["name"]),
        tuple(str(field["name"]) for field in model["flds"]),
        {at: Template(str(t["qfmt"]), str(t["afmt"])) for at, t in enumerate(model["tmpls"])},
        is_cloze=model.get("type") == _CLOZE_KIND,
        css=str(model.get("css", "")),
        latex_preamble=str(model.get("latexPre", "")),
    )


def _compare_caseless(a: str, b: str) -> int:
    return (a.casefold() > b.casefold()) - (a.casefold() < b.casefold())
