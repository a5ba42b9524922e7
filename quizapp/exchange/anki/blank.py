"""An empty Anki collection (schema 11) with our one note type."""

import json
import sqlite3
from collections.abc import Mapping
from datetime import datetime, timedelta

_TYPE_ID = 1_767_225_600_000
_FIELDS = ("Front", "Back", "Hint", "Typed answer")
_TYPED = "{{#Typed answer}}<div>{{type:Typed answer}}</div>{{/Typed answer}}"
_QUESTION = "{{Front}}{{#Hint}}<div>{{hint:Hint}}</div>{{/Hint}}" + _TYPED
_ANSWER = "{{Front}}<hr id=answer>" + _TYPED + "{{Back}}"
_STYLE = ".card { font: 20px/1.5 sans-serif; max-width: 40em; margin: 1em auto; padding: 0 1em; }"

_TABLES = {
    "col": "id crt mod scm ver dty usn ls conf models decks dconf tags",
    "notes": "id guid mid mod usn tags flds sfld csum flags data",
    "cards": "id nid did ord mod usn type queue due ivl factor reps lapses"
    " left odue odid flags data",
    "revlog": "id cid usn ease ivl lastIvl factor time type",
    "graves": "usn oid type",
}
ADD_NOTE = f"insert into notes values (?, ?, {_TYPE_ID}, ?, 0, ' ' || ? || ' ', ?, ?, ?, 0, '')"
ADD_CARD = "insert into cards values (?, ?, ?, 0, ?, 0, ?, ?, ?, ?, ?, ?, ?, 0, 0, 0, ?, ?)"
ADD_REVIEW = "insert into revlog values (?, ?, 0, ?, ?, ?, ?, ?, ?)"


def create(db: sqlite3.Connection, created: datetime, decks: Mapping[int, str]) -> None:
    for table, names in _TABLES.items():
        columns = (f"{n} integer primary key" if n == "id" else f'"{n}"' for n in names.split())
        db.execute(f"create table {table} ({', '.join(columns)})")
    db.execute("create index ix_cards_nid on cards (nid)")
    minutes_west = -((created.utcoffset() or timedelta()) // timedelta(minutes=1))
    settings = {"schedVer": 2, "creationOffset": minutes_west}
    listed = {key: _deck(key, name) for key, name in {1: "Default", **decks}.items()}
    parts = map(json.dumps, (settings, {_TYPE_ID: _note_type()}, listed, {}, {}))
    db.execute(
        "insert into col values (1, ?, 0, 0, 11, 0, 0, 0, ?, ?, ?, ?, ?)",
        [int(created.timestamp()), *parts],
    )


def _deck(key: int, name: str) -> dict[str, object]:
    today = {f"{counter}Today": [0, 0] for counter in ("new", "rev", "lrn", "time")}
    looks = {"desc": "", "collapsed": False, "dyn": 0, "conf": 1}
    return {"id": key, "name": name, "mod": 0, "usn": 0, **looks, **today}


def _note_type() -> dict[str, object]:
    looks = {"sticky": False, "rtl": False, "font": "Arial", "size": 20}
    return {
        "id": _TYPE_ID,
        "name": "quizapp",
        "type": 0,
        "mod": 0,
        "usn": 0,
        "sortf": 0,
        "did": 1,
        "flds": [{"name": name, "ord": at, **looks} for at, name in enumerate(_FIELDS)],
        "tmpls": [{"name": "Card", "ord": 0, "qfmt": _QUESTION, "afmt": _ANSWER}],
        "css": _STYLE,
        "req": [[0, "any", [0]]],
    }
