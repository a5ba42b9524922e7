"""Read a deck file, collecting all of its faults at once."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import force_setattr, replace

from quizapp.decks import rules, yaml_tree
from quizapp.decks.entries import FORMAT, Deck, Entry
from quizapp.decks.faults import DeckError, Fault, Finding, KeyPath
from quizapp.decks.shapes import build

MAX_FILE_MB = 100
MAX_FAULTS = 1_000

Inspector = Callable[[Entry, Deck], Iterable[Finding]]
"""Further checks on an entry whose keys are in order."""


@dataclass
class Reading:
    """A deck as far as it could be read. `lines` holds the line on which each entry starts."""

    path: Path
    deck: Deck = field(default_factory=Deck)
    lines: list[int] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)

    @property
    def errors(self) -> list[Fault]:
        return [fault for fault in self.faults if fault.severity == "error"]

    @property
    def name(self) -> str:
        return self.deck.name or self.path.stem

    @property
    def title(self) -> str:
        return self.deck.title or self.path.stem

    def sound(self) -> "Reading":
        """This reading, unless it has errors."""
        if self.errors:
            raise DeckError(self.errors)
        return self


def read_deck(
    path: Path,
    inspect: Inspector | None = None,
    inspect_deck: Callable[[Deck], Iterable[Finding]] | None = None,
) -> Reading:
    """Read a deck. Its `tags`, `typed` and `spelling` are handed down to each entry."""
    try:
        text = deck_text(path)
    except DeckError as error:
        return Reading(path, faults=error.faults)
    return parse_deck(path, text, inspect, inspect_deck)


def deck_text(path: Path) -> str:
    """The file's characters. Raises DeckError if it cannot be read as text."""
    try:
        if path.stat().st_size > MAX_FILE_MB * 1_000_000:
            message = f"A deck may be at most {MAX_FILE_MB} MB. Split it into several files."
            raise DeckError([Fault(path, 1, 1, message)])
        data = path.read_bytes()
        return data.decode(json.detect_encoding(data))
    except OSError as error:
        raise DeckError([Fault(path, 1, 1, f"Cannot read this file: {error.strerror}.")]) from None
    except UnicodeDecodeError as error:
        before = error.object[: error.start]
        line, column = before.count(b"\n") + 1, len(before) - before.rfind(b"\n")
        message = "This file is not Unicode text. Save it again with the encoding UTF-8."
        raise DeckError([Fault(path, line, column, message)]) from None


def parse_deck(
    path: Path,
    text: str,
    inspect: Inspector | None = None,
    inspect_deck: Callable[[Deck], Iterable[Finding]] | None = None,
) -> Reading:
    """As `read_deck`, for text that is or will be in the file."""
    root, remarks = yaml_tree.load(text)
    reading = Reading(path, faults=[Fault(path, *remark) for remark in remarks])
    if root == "":
        reading.faults.append(Fault(path, 1, 1, "This file is empty. A deck lists 'cards:'."))
    elif root is not None:
        findings = _fill(reading, root, inspect)
        findings += inspect_deck(reading.deck) if inspect_deck else ()
        if findings:
            places = yaml_tree.locate(text, [finding.keys for finding in findings])
            reading.faults += [Fault(path, *places[keys], *rest) for keys, *rest in findings]  # type: ignore[arg-type]
    reading.faults = sorted(set(reading.faults))[:MAX_FAULTS]
    return reading


def _fill(reading: Reading, root: yaml_tree.Node, inspect: Inspector | None) -> list[Finding]:
    findings: list[Finding] = []
    if isinstance(root, str):
        return [Finding((), "This is not a deck: expected 'cards:' and a list of cards.")]
    if isinstance(root, list):
        header, nodes, prefix = Deck(), root, KeyPath()
    else:
        keys = [key for key in root if key.lower() == "cards"]
        nodes, prefix = root.pop(keys[0]) or [] if keys else [], ("cards",)
        if len(keys) > 1:
            return [Finding(prefix, "'cards' appears twice. Keep one list.")]
        header = build(Deck, root, (), findings) or Deck()
        if header.format > FORMAT:
            message = f"This deck has format {header.format} and needs a newer quizapp."
            return [Finding(("format",), message)]
        if not isinstance(nodes, list):
            return [*findings, Finding(prefix, "Start each card with '- ' to make a list.")]
        if not (keys or header.lesson or findings):
            findings.append(Finding((), "This deck has no 'cards:'."))

    entries: list[Entry] = []
    id_lines: dict[str, int] = {}
    for index, node in enumerate(nodes):
        found: list[Finding] = []
        entry = build(Entry, node, (), found)
        if entry:
            _inherit(entry, header)
            # A misspelt key also looks like a missing one; one message is enough.
            found = found or list(rules.conflicts(entry, node))
            if not found and inspect:
                found += inspect(entry, header)
            if entry.id in id_lines:
                message = f"The id '{entry.id}' is already used on line {id_lines[entry.id]}."
                found.append(Finding(("id",), message))
            elif entry.id:
                id_lines[entry.id] = node.line
            entries.append(entry)
            reading.lines.append(node.line)
        if found:
            findings += [finding.under(*prefix, index) for finding in found]
            if len(findings) > MAX_FAULTS:
                break
    reading.deck = replace(header, cards=tuple(entries))
    return findings


def _inherit(entry: Entry, deck: Deck) -> None:
    if deck.tags:
        force_setattr(entry, "tags", tuple(dict.fromkeys(deck.tags + entry.tags)))
    if entry.typed is None and deck.typed is not None:
        force_setattr(entry, "typed", deck.typed)
    if deck.spelling:
        for prompt in (entry, *entry.parts):
            force_setattr(prompt, "spelling", prompt.spelling or deck.spelling)
