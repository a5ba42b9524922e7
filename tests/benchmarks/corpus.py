"""Build a library to time or to look at: python tests/benchmarks/corpus.py --help"""

import argparse
import csv
import gc
import random
from itertools import islice
from pathlib import Path

import numpy as np
from past import simulate

from quizapp.decks.entries import Deck, Entry
from quizapp.decks.writer import dump
from quizapp.questions.keys import foreseen
from quizapp.scheduling.rating import Rating
from quizapp.store import decks
from quizapp.study import agenda, journal, search, shelf
from quizapp.study.home import Home
from quizapp.study.library import Library

REVIEWS_PER_CARD = 10
YEARS_OF_DAYS = 1_500
RARE_WORD = "heteroscedastic"
"""One card in a hundred holds it."""


def made_up_rows(count, seed=0):
    """Front, back and tags, in words that mean nothing."""
    rng = random.Random(seed)
    syllables = [start + end for start in "bdfgjklmnprstvz" for end in "aeiou"]
    words = ["".join(rng.choices(syllables, k=rng.randint(1, 4))) for _ in range(20_000)]
    for number in range(count):
        front = [f"Q{number}", *rng.choices(words, k=12), *[RARE_WORD] * (number % 100 == 0)]
        tags = f"topic{number % 50} level{number % 3}"
        yield " ".join(front) + "?", " ".join(rng.choices(words, k=18)), tags


def table_rows(path, count):
    with path.open(encoding="utf-8", newline="") as file:
        return list(islice(csv.reader(line for line in file if line[0] != "#"), count))


def course_of(folder):
    return folder / "course"


def build(folder, rows, files):
    """Flashcards dealt over some files, with ten reviews a card in all and about 3.5% due."""
    home = _new_home(folder)
    home.settings.write_text("new_per_day = 500\n")
    course_of(folder).mkdir()
    entries = [
        Entry(front=front, back=back, tags=tuple(tags.split())) for front, back, tags in rows
    ]
    for number in range(files):
        deck = Deck(title=f"Unit {number}", cards=tuple(entries[number::files]))
        (course_of(folder) / f"unit{number}.yaml").write_text(dump(deck), encoding="utf-8")
    with Library.open(home) as library:
        keys = search.find(library, search.Query(), shelf.add(library, course_of(folder)))
        rng = np.random.default_rng(0)
        ages = rng.integers(2, YEARS_OF_DAYS, len(keys))
        past = simulate(library, rng.permutation(keys), ages, rng, frailty=0.9, lateness=3.5)
        journal.merge(library, _whole_cards(past, REVIEWS_PER_CARD * len(keys)))
        return agenda.overview(library)


def build_year(folder):
    """A year on the bundled course and a Chinese deck, with days off and named mistakes."""
    home = _new_home(folder)
    path = folder / "numerals.yaml"
    path.write_text(dump(_numerals()), encoding="utf-8")
    with Library.open(home) as library:
        shelf.refresh(library)
        bundled, numerals = shelf.listed(library), shelf.add(library, path)
        rng = np.random.default_rng(0)
        with library.database.write() as connection:
            decks.change_decks(connection, [row.id for row in bundled], started=True)
        days_off = {*range(140, 153), *rng.integers(24, 365, 30).tolist()}
        for chosen, days, frailty in ((bundled, 90, 4.0), (numerals, 364, 0.6)):
            keys = search.find(library, search.Query(), chosen)
            keys = keys[: round(0.85 * len(keys))]
            ages = np.linspace(days, 1, len(keys)).astype(int)
            past = simulate(library, keys, ages, rng, frailty, days_off=days_off)
            journal.merge(library, _with_mistakes(library, keys, past, rng))
        return agenda.overview(library)


def _new_home(folder):
    folder.mkdir(parents=True)
    return Home(folder.resolve())


def _whole_cards(events, count):
    """The first `count` events, and the rest of the last card's."""
    while count < len(events) and events[count].card == events[count - 1].card:
        count += 1
    return events[:count]


def _numerals():
    def written(number):
        places = zip(f"{number:04}", ("千", "百", "十", ""), strict=True)
        text = "".join("零一二三四五六七八九"[int(d)] + unit * (d != "0") for d, unit in places)
        return text.strip("零").replace("零零", "零")

    cards = [
        Entry(front=written(number), back=str(number), tags=("百位" if number < 1000 else "千位",))
        for number in range(100, 3_100, 2)
    ]
    return Deck(title="中文数字：从一百到三千", description="读出汉字写的数。", cards=tuple(cards))


def _with_mistakes(library, keys, events, rng):
    names = {
        stored.key: [foreseen(None, each, 0).name for each in stored.card.entry.mistakes]
        for stored in search.load(library, keys)
    }
    for event in events:
        if event.value == Rating.AGAIN and names[event.card]:
            event = event._replace(mistake=str(rng.choice(names[event.card])))
        yield event


def main():
    parser = argparse.ArgumentParser(description=build.__doc__)
    parser.add_argument("folder", type=Path, help="a new folder, to be used as QUIZAPP_HOME")
    parser.add_argument("--cards", type=int, default=1_000)
    parser.add_argument("--files", type=int, default=1)
    parser.add_argument("--csv", type=Path, help="take front, back and tags from this table")
    parser.add_argument("--year", action="store_true", help=f"instead: {build_year.__doc__}")
    given = parser.parse_args()
    if given.folder.exists():
        parser.error(f"{given.folder} exists already")
    gc.disable()
    rows = table_rows(given.csv, given.cards) if given.csv else made_up_rows(given.cards)
    today = build_year(given.folder) if given.year else build(given.folder, rows, given.files)
    cards = sum(standing.deck.size for standing in today.decks if standing.deck.started)
    print(f"{given.folder}: {cards:,} cards, {today.due:,} due")


if __name__ == "__main__":
    main()
