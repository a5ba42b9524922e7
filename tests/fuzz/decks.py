"""Fuzz whole decks: python tests/fuzz/decks.py -max_total_time=600 -timeout=10"""

import sys
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["quizapp"]):
    from quizapp.decks.reader import parse_deck
    from quizapp.questions import proof
    from quizapp.questions.check import prove
    from quizapp.shipped import CONTENT

proof.SEEDS = 3
CARDS = [
    "  - " + card
    for path in sorted(CONTENT.glob("*.yaml"))
    for card in path.read_text(encoding="utf-8").split("\n  - ")[1:]
    if card.startswith("id:")
]
PIECES = [*"-:#&*!|>[]{},'\"\\\t\n $0", "", ": ", "- ", "<<", ">>", "\n    ", "\n  - ", "answer"]


def one_input(raw):
    """A bundled card after a few slips of the hand."""
    data = atheris.FuzzedDataProvider(raw)
    text = "cards:\n" + data.PickValueInList(CARDS)
    for _ in range(data.ConsumeIntInRange(1, 4)):
        start = data.ConsumeIntInRange(0, len(text))
        end = start + data.PickValueInList([0, 0, 1, 3, 10, 40])
        line = "\n" + data.PickValueInList(data.PickValueInList(CARDS).split("\n")) + "\n"
        text = text[:start] + data.PickValueInList([*PIECES, *[line] * 6]) + text[end:]
    parse_deck(Path("deck.yaml"), text, lambda entry, deck: prove(entry, deck.macros))


if __name__ == "__main__":
    atheris.Setup(sys.argv, one_input)
    atheris.Fuzz()
