"""Exchange progress through a shared folder. A machine only ever adds files of its own."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from quizapp.errors import QuizappError, describe
from quizapp.files import write_atomically
from quizapp.progress import Progress, silent
from quizapp.store import events, facts, outbox
from quizapp.study import arrivals, journal, parcels
from quizapp.study.library import SYNC_FOLDER, Library

_SEEN = "sync files seen"
_EXPECTED = "sync files expected"
_INSIDE = "quizapp-sync"
_SUFFIX = ".json.gz"
_BYTES_AT_A_TIME = 4_000_000


@dataclass
class Outcome:
    """`sent` and `strays` count cards, `received` events. `waiting` files are tried next time."""

    sent: int = 0
    received: int = 0
    strays: int = 0
    waiting: list[str] = field(default_factory=list)


def turn_off(library: Library) -> None:
    with library.database.write() as connection:
        facts.put(connection, SYNC_FOLDER, None)


def sync(library: Library, folder: Path, progress: Progress = silent) -> Outcome:
    """Send, receive, and remember the folder."""
    if not folder.is_dir():
        raise QuizappError(f"There is no folder at {folder}. Is its drive connected?")
    shared, outcome = folder.resolve() / _INSIDE, Outcome()
    present = {f"{path.parent.name}/{path.name}" for path in shared.glob(f"*/[!.]*{_SUFFIX}")}
    with library.database.write() as connection:
        expected = facts.get(connection, _EXPECTED)
        if expected is None or not present.issuperset(expected):
            # A new folder, or one that has lost files, gets everything.
            outbox.mark(connection, events.logged_cards(connection))
        facts.put(connection, _EXPECTED, sorted(present))
        facts.put(connection, SYNC_FOLDER, str(shared.parent))
        unsent, seen = outbox.marked(connection), facts.get(connection, _SEEN) or []
    for keys in journal.batches(unsent, "Sending", progress):
        outcome.sent += _send(library, shared, list(keys))
    _receive(library, shared, sorted(present.difference(seen)), outcome, progress)
    return outcome


def _send(library: Library, shared: Path, keys: list[int]) -> int:
    with library.database.write() as connection:
        parcel = parcels.pack(library, keys)
        outbox.unmark(connection, keys)
        if parcel.decks:
            name = f"{library.device:08x}/{library.now()}-{os.urandom(4).hex()}{_SUFFIX}"
            (shared / name).parent.mkdir(parents=True, exist_ok=True)
            write_atomically(shared / name, parcels.encode(parcel))
            _note(library, _EXPECTED, [name])
            _note(library, _SEEN, [name])
    return sum(len(deck.cards) for deck in parcel.decks)


def _receive(
    library: Library, shared: Path, names: list[str], outcome: Outcome, progress: Progress
) -> None:
    arrived: dict[str, parcels.Parcel] = {}
    size = 0
    for done, name in enumerate(names, 1):
        try:
            if (own_size := (shared / name).stat().st_size) > parcels.MAX_MB * 1_000_000:
                raise QuizappError(f"It is over the limit of {parcels.MAX_MB} MB.")
            arrived[name], size = parcels.decode((shared / name).read_bytes()), size + own_size
        except parcels.Incomplete:
            outcome.waiting.append(f"{shared / name}: It is not whole yet.")
        except (QuizappError, OSError) as error:
            outcome.waiting.append(f"{shared / name}: {describe(error)}")
        if arrived and (size > _BYTES_AT_A_TIME or done == len(names)):
            with library.database.write():
                receiver = arrivals.receive(library, list(arrived.values()))
                _note(library, _SEEN, list(arrived))
            outcome.received += receiver.added
            outcome.strays += receiver.strays
            arrived, size = {}, 0
        progress("Receiving", done, len(names))


def _note(library: Library, fact: str, names: list[str]) -> None:
    with library.database.write() as connection:
        facts.put(connection, fact, [*(facts.get(connection, fact) or ()), *names])
