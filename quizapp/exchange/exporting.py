"""Export cards in the format that a file's extension names."""

from importlib import import_module
from pathlib import Path

from quizapp.errors import QuizappError
from quizapp.exchange.shipment import Order, Shipment
from quizapp.files import write_atomically

_WRITERS = {
    ".apkg": "quizapp.exchange.anki.writer",
    ".csv": "quizapp.exchange.table_writer",
    ".gift": "quizapp.exchange.gift",
    ".html": "quizapp.exchange.worksheet",
}


def check_target(target: Path) -> None:
    if target.suffix.lower() not in _WRITERS:
        raise QuizappError(f"Cannot export to {target}. End its name in {', '.join(_WRITERS)}.")
    if not target.parent.is_dir():
        raise QuizappError(f"There is no folder {target.parent}.")


def export(order: Order, target: Path) -> Shipment:
    shipment: Shipment = import_module(_WRITERS[target.suffix.lower()]).ship(order)
    write_atomically(target, shipment.data)
    return shipment
