"""Start a deck, or a course, from a commented example."""

import json
import os
from pathlib import Path

from quizapp.decks.course import SUFFIXES
from quizapp.decks.schema import deck_schema
from quizapp.errors import QuizappError

_SCHEMA_FILE = "deck.schema.json"


def start(place: str) -> list[Path]:
    """Write the files, none of which may exist yet, and return them."""
    path = Path(place).expanduser()
    example = Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8")
    if path.suffix.lower() in SUFFIXES and not place.endswith(("/", os.sep)):
        files = {path: example.replace("TITLE", json.dumps(path.stem, ensure_ascii=False))}
    else:
        for_editors = f"# yaml-language-server: $schema={_SCHEMA_FILE}\n"
        files = {
            path / "week1.yaml": for_editors + example.replace("TITLE", "Week 1"),
            path / _SCHEMA_FILE: json.dumps(deck_schema(), indent=2) + "\n",
        }
    for file in files:
        if file.exists():
            raise QuizappError(f"{file} exists already, and has been left as it is.")
    for file, text in files.items():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")
    return list(files)
