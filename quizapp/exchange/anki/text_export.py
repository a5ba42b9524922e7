"""Read the rows of Anki's "Notes in Plain Text" export as the notes that they were."""

from collections import Counter
from html import escape
from pathlib import Path

from quizapp.exchange.anki import clozes, notetypes
from quizapp.exchange.anki.gather import Gatherer
from quizapp.exchange.anki.notes import Note, NoteConverter
from quizapp.exchange.delimited import Row
from quizapp.exchange.haul import Haul, excerpt

_SPECIAL = ("guid", "notetype", "deck", "tags")


def read_notes(path: Path, rows: list[Row], settings: dict[str, str], haul: Haul) -> None:
    special = {settings.get(f"{name} column"): name for name in _SPECIAL}
    converters = {name: NoteConverter(kind, haul) for name, kind in notetypes.STOCK.items()}
    gatherer, seen = Gatherer(haul), Counter[str]()
    for row in rows:
        cells = {special.get(str(n), str(n)): cell for n, cell in enumerate(row.cells, 1)}
        fields = [cell for name, cell in cells.items() if name not in _SPECIAL] or [""]
        if settings.get("html") != "true":
            fields = [escape(field, quote=False).replace("\n", "<br>") for field in fields]
        kind = cells.get("notetype") or settings.get("notetype", "")
        if kind not in converters:
            kind, fields = _as_stock(kind, fields, haul)
        seen[fields[0]] += 1
        guid = cells.get("guid") or f"{fields[0]}\x1f{seen[fields[0]]}"
        tags = f"{settings.get('tags', '')} {cells.get('tags', '')}".split()
        place = (cells.get("deck") or settings.get("deck") or "Default").split("::")
        note = Note(guid, fields, tuple(tags), (path.stem,) if place == ["Default"] else (*place,))
        gatherer.add(converters[kind], note, converters[kind].ordinals(note))
    gatherer.finish()
    if "guid column" not in settings:
        for found in haul.decks:  # Their names would mean nothing outside this file.
            found.origins.clear()


def _as_stock(kind: str, fields: list[str], haul: Haul) -> tuple[str, list[str]]:
    """With no templates to go by, the first field asks and all the others answer."""
    if kind:
        haul.notes.add(
            f'A text export lacks the templates of "{kind}", so its first field became the front '
            "and the rest the back; export an .apkg to keep them",
            excerpt(fields[0]),
        )
    stock = notetypes.CLOZE if clozes.START.search(fields[0]) else notetypes.BASIC
    return stock.name, [fields[0], "<br>".join(filter(None, fields[1:]))]
