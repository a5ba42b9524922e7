"""Anki packages for tests: those that Anki itself exported, and small ones built on the spot."""

import json
import sqlite3
import zipfile
from pathlib import Path

from quizapp.exchange.anki.notetypes import BASIC

MADE = Path(__file__).parents[1] / "exchange" / "anki" / "made"
CREATED = 1_700_020_800  # 2023-11-15, 04:00 UTC

_SCHEMA = """
create table col (crt, ver, conf, models, decks);
create table notes (id integer primary key, guid, mid, flds, tags);
create table cards (id primary key, nid, ord, did, odid, type, queue, due, odue, flags, mod);
create table revlog (id integer primary key, cid, ease, ivl, time, type, factor);
"""


def note(*fields, guid=None, ordinals=(0,), deck="Deck", log=(), **card):
    """`log` holds (time, ease, type, factor) for the first card; `card` sets its columns."""
    return {
        "fields": fields,
        "guid": guid or fields[0],
        "ordinals": ordinals,
        "decks": [deck] * len(ordinals) if isinstance(deck, str) else deck,
        "log": log,
        "card": {"type": 0, "queue": 0, "due": 0, "flags": 0, "mod": CREATED} | card,
    }


def package(path, notes, kind=BASIC, media=None, scheduler=2):
    model = {
        "name": kind.name,
        "type": int(kind.is_cloze),
        "css": kind.css,
        "latexPre": kind.latex_preamble,
        "flds": [{"name": name} for name in kind.fields],
        "tmpls": [{"qfmt": q, "afmt": a} for q, a in kind.templates.values()],
    }
    names = list(dict.fromkeys(deck for each in notes for deck in each["decks"]))
    decks = {index: {"name": name} for index, name in enumerate(names, 1)}
    settings = {"schedVer": scheduler, "creationOffset": 0}
    db = sqlite3.connect(":memory:")
    db.executescript(_SCHEMA)
    db.execute(
        "insert into col values (?, 11, ?, ?, ?)",
        [CREATED, *map(json.dumps, (settings, {1: model}, decks))],
    )
    for key, each in enumerate(notes, 1):
        fields = "\x1f".join(each["fields"])
        db.execute("insert into notes values (?, ?, 1, ?, '')", [key, each["guid"], fields])
        for ordinal, deck in zip(each["ordinals"], each["decks"], strict=True):
            db.execute(
                "insert into cards values"
                " (:id, :nid, :ord, :did, 0, :type, :queue, :due, 0, :flags, :mod)",
                {"id": key * 100 + ordinal, "nid": key, "ord": ordinal}
                | {"did": names.index(deck) + 1, **each["card"]},
            )
        for time, ease, kind_of_row, factor in each["log"]:
            row = [time, key * 100 + each["ordinals"][0], ease, kind_of_row, factor]
            db.execute("insert into revlog values (?, ?, ?, 3, 5000, ?, ?)", row)
    db.commit()
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("collection.anki2", db.serialize())
        archive.writestr("media", json.dumps(dict(enumerate(media or {}))))
        for index, content in enumerate((media or {}).values()):
            archive.writestr(str(index), content)
    db.close()
    return path
