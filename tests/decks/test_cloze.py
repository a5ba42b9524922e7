import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizapp.decks.cloze import MAX_NESTING, ClozeError, blanks, escape, replaced, revealed


@pytest.mark.parametrize(
    ("text", "answers", "hint"),
    [
        ("<<prior|prior density::belief>>", ("prior", "prior density"), "belief"),
        ("<<1::365::days>>", ("365",), "days"),
        ("<<1945::year>>", ("1945",), "year"),
        ("<<`a | b >> c::d`>>", ("`a | b >> c::d`",), None),
        ("<<$P(A|B)$::rule>>", ("$P(A|B)$",), "rule"),
        (r"$P(<<A|B \| C>>)$", (r"A|B \| C",), None),
        (r"<<std\::cout \<< a \| b \>> c>>", ("std::cout << a | b >> c",), None),
        ("<<List<int>>>", ("List<int>",), None),
        ("<<<div>>>", ("<div>",), None),
        ("<<a::b|c>>", ("a",), "b|c"),
    ],
)
def test_a_span_gives_its_answers_and_hint(text, answers, hint):
    (blank,) = blanks(text)
    assert (blank.answers, blank.spans[0].hint) == (answers, hint)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("<<a>> <<a>>", [("a", True), ("a", True)]),
        ("<<2::a>> <<1::b>> <<2::c>>", [("a, c", False), ("b", True)]),
        ("<<a <<b>>>>", [("a b", False), ("b", False)]),
        ("<<$x$>> $y = <<z>>$ <<w>>", [("$x$", False), ("z", False), ("w", True)]),
        ("<<$HOME>> and <<$PATH>>", [("$HOME", True), ("$PATH", True)]),
        ("$HOME and <<$PATH>>", [("$PATH", True)]),
        ("$5 buys <<tea>> and $6 `cat <<file>>`", [("tea", True), ("file", True)]),
    ],
)
def test_grouped_nested_and_maths_spans_are_not_typed(text, expected):
    assert [(blank.hidden, blank.typed) for blank in blanks(text)] == expected


def test_one_blank_is_replaced_and_the_others_revealed():
    text = r"<<1::a>> \<< <<b <<c|d>>::hint>> >> <<1::e>>"
    written = [replaced(text, blank, lambda _: "_") for blank in blanks(text)]
    assert written == ["_ << b c >> _", "a << _ >> e", "a << b _ >> e"]
    assert revealed(text) == "a << b c >> e"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("nothing", "hides nothing"),
        (r"\<<a>>", "hides nothing"),
        ("a <<b> c", '"<<b> c" is never closed'),
        ("<< >>", "empty answer"),
        ("<<a|>>", "empty answer"),
        ("<<a::<<b>>>>", "only in the hidden text"),
        ("<<a " * 5000, f"{MAX_NESTING} deep"),
    ],
)
def test_faulty_spans_are_explained(text, message):
    with pytest.raises(ClozeError, match=message):
        blanks(text)


@given(
    st.lists(st.sampled_from(["<<", ">>", "::", "|", "$x|y$", "`a >> b << c`", "1"]), min_size=1)
)
def test_escaped_text_is_read_back_unchanged(words):
    text = " ".join(words)
    (blank,) = blanks(f"<<{escape(text)}>>")
    assert blank.answers == (text,)
    assert revealed(escape(text, in_span=False)) == text
