import codecs
import json
from pathlib import Path

import jsonschema
import pytest
import yaml

from quizapp.decks.course import deck_files
from quizapp.decks.reader import parse_deck, read_deck
from quizapp.decks.schema import deck_schema
from quizapp.shipped import CONTENT

CLEAN = "title: Café\ncards:\n  - front: 你好\n    back: |\n      one\n      two\n"
ROOT = Path(__file__).parents[2]


def faults(text):
    return [(f.line, f.column, f.message) for f in parse_deck(Path("d.yaml"), text).errors]


@pytest.mark.parametrize("scalar", ["no", "007", "1.10", "1:30", "null", "2024-01-01", "1e3", "~"])
def test_scalars_stay_as_typed(scalar):
    assert parse_deck(Path("d"), f"- front: q\n  back: {scalar}").deck.cards[0].back == scalar


@pytest.mark.parametrize(
    "data",
    [
        codecs.BOM_UTF8 + CLEAN.encode(),
        CLEAN.encode("utf-16"),
        codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace("front", "Front").replace("cards", "CARDS").encode(),
        f"---\n{CLEAN}...\n".encode(),
    ],
)
def test_a_deck_reads_the_same_however_it_was_saved(tmp_path, data):
    (tmp_path / "d.yaml").write_bytes(data)
    assert read_deck(tmp_path / "d.yaml").sound().deck == parse_deck(Path("d"), CLEAN).deck


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ('- front: q\n  back: "\\frac{1}{2}"', 2, "single quotes"),
        ('- front: q\n  back: "$\\theta$"', 2, "single quotes"),
        ("- front: See rule #3\n  back: a", 1, "comment"),
        ("- front: q\n  back: !important thing", 2, "single quotes"),
        ("- front: q\n  back: &c and so on", 2, "single quotes"),
        ("- front: q\n  back: a\n  back: b", 3, "twice"),
        ("- question: q\n  answer: a\n  distractors: [Beta(2, 2), b]", 3, "splits"),
        ("- question: q\n  answer: [$1,500]", 2, "splits"),
        ("- front: q\n  bak: a", 2, "Did you mean 'back'?"),
        ("- front: Note: this\n  back: a", 1, "single quotes"),
        ("cards:\n\t- front: q", 2, "tab"),
        ("```yaml\n- front: q\n  back: a\n```", 1, "code fence"),
        ("- front:\xa0q\n  back: a", 1, "no-break space"),
        ("format: 2\ncards: []", 1, "newer quizapp"),
        ("- {id: a, front: q, back: a}\n- {id: a, front: r, back: b}", 2, "line 1"),
        ("- cloze: a <<b\n", 1, "never closed"),
        ("- cloze: a <<b>>\n  given: {n: 1}", 2, "cannot have 'given'"),
    ],
)
def test_a_fault_has_its_line_and_a_remedy(text, line, words):
    ((found, _, message),) = faults(text)
    assert found == line
    assert words in message


def test_all_faults_are_reported_at_once_with_their_columns():
    text = "cards:\n  - front: a\n  - question: b\n    anser: c\n  - {front: d, back: e, revers: 1}"
    assert [fault[:2] for fault in faults(text)] == [(2, 5), (4, 5), (5, 25)]


def test_text_in_a_legacy_encoding_is_refused_with_its_place(tmp_path):
    (tmp_path / "d.yaml").write_bytes("- front: q\n  back: café".encode("cp1252"))
    (fault,) = read_deck(tmp_path / "d.yaml").errors
    assert (fault.line, "UTF-8" in fault.message) == (2, True)


@pytest.mark.parametrize(
    "text",
    [
        "[" * 100_000,
        "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12)),
        "- question: q\n  answer: [" + "a, " * 2_000 + "]",
    ],
    ids=["nesting", "aliases", "list"],
)
def test_input_past_a_limit_is_refused(text):
    assert faults(text)


def test_a_course_is_in_natural_order_without_hidden_folders(tmp_path):
    for name in ("week10.yaml", "Week2.YML", ".git/x.yaml", "extra/a.yaml", "notes.txt"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    assert [path.name for path in deck_files(tmp_path)] == ["a.yaml", "Week2.YML", "week10.yaml"]


def test_the_published_schema_is_current():
    assert json.loads((ROOT / "docs" / "deck.schema.json").read_text()) == deck_schema()


@pytest.mark.parametrize("path", [*deck_files(CONTENT), ROOT / "quizapp/decks/starter.yaml"])
def test_the_schema_accepts_good_decks(path):
    jsonschema.validate(yaml.safe_load(path.read_bytes()), deck_schema())


@pytest.mark.parametrize("deck", [{"cards": [{"frnt": "a"}]}, [{"digits": 99}], {"titel": "a"}])
def test_the_schema_rejects_bad_ones(deck):
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(deck, deck_schema())
