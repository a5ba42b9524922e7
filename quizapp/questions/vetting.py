"""Finds the faults that show without any draw: broken expressions and unknown names."""

from collections.abc import Collection, Iterator

from quizapp.algebra.errors import ExpressionError
from quizapp.algebra.evaluate import check_names
from quizapp.algebra.tree import Name, names
from quizapp.decks.entries import Entry, Plot, Prompt
from quizapp.decks.faults import Finding, KeyPath
from quizapp.questions.inserts import bare, template
from quizapp.questions.instance import is_drawn, prompts
from quizapp.questions.number_key import precision_of
from quizapp.questions.scope import DrawError, expression
from quizapp.questions.texts import texts


def misspellings(entry: Entry) -> Iterator[Finding]:
    known: list[str] = []
    for name, source in entry.given.items():
        yield from _name(name, ("given", name))
        yield from _expression(source, ("given", name), known, later=entry.given)
        known.append(name)
    parts = [part.name for part in entry.parts]
    for index, (prompt, path) in enumerate(prompts(entry)):
        yield from (finding.under(*path) for finding in _prompt(prompt, known, parts))
        if entry.parts:
            yield from _name(parts[index], (*path, "name"))
            known.append(parts[index])
    if prompts(entry):
        known.append("answer")
    for position, source in enumerate(entry.require):
        yield from _expression(source, ("require", position), known)
    if entry.plot:
        yield from _plot(entry.plot, known)
    if entry.given:
        yield from _inserts(entry, known)


def _name(name: str, keys: KeyPath) -> Iterator[Finding]:
    try:
        usable = expression(name, keys) == Name(name)
    except DrawError:
        usable = False
    if not usable:
        advice = "Use letters, digits and _, starting with a letter."
        yield Finding(keys, f"'{name}' cannot be used as a name. {advice}")


def _expression(
    source: str, keys: KeyPath, known: Collection[str], later: Collection[str] = ()
) -> Iterator[Finding]:
    """`later` holds names that the card defines, but not yet."""
    try:
        node = expression(source, keys)
        check_names(node, [*known, *later])
    except (DrawError, ExpressionError) as error:
        yield Finding(keys, str(error))
        return
    for name in sorted(names(node).intersection(later).difference(known)):
        yield Finding(keys, f"'{name}' has no value yet here. Names are defined top to bottom.")
    if keys[0] != "given" and is_drawn(source):
        yield Finding(keys, "This draws at random, so it belongs under 'given'.")


def _prompt(prompt: Prompt, known: list[str], parts: list[str]) -> Iterator[Finding]:
    if prompt.formula:
        yield from _formulas(prompt, known)
    if not prompt.number:
        return
    yield from _expression(prompt.number, ("number",), known, later=parts)
    wrong: list[tuple[KeyPath, str]] = [
        *((("distractors", i), source) for i, source in enumerate(prompt.distractors)),
        *((("mistakes", i, "number"), m.number or "") for i, m in enumerate(prompt.mistakes)),
    ]
    for keys, source in wrong:
        yield from _expression(source, keys, [*known, "answer"], later=parts)
    try:
        precision_of(prompt.digits, prompt.decimals, prompt.tolerance)
    except DrawError as error:
        yield Finding(error.keys, str(error))


def _formulas(prompt: Prompt, known: list[str]) -> Iterator[Finding]:
    from quizapp.questions.formula_grading import parse_formula

    sources: list[tuple[KeyPath, str | None]] = [(("formula",), prompt.formula)]
    sources += [(("mistakes", i, "formula"), m.formula) for i, m in enumerate(prompt.mistakes)]
    for keys, source in sources:
        try:
            parse_formula(bare(source or ""), prompt.variables, known)
        except ExpressionError as error:
            yield Finding(keys, str(error))


def _plot(plot: Plot, known: list[str]) -> Iterator[Finding]:
    yield from _name(plot.x, ("plot", "x"))
    yield from _expression(plot.start, ("plot", "from"), known)
    yield from _expression(plot.end, ("plot", "to"), known)
    for label, source in plot.curves.items():
        yield from _expression(source, ("plot", "curves", label), [*known, plot.x])
    for label, source in plot.marks.items():
        yield from _expression(source, ("plot", "marks", label), known)
    if not plot.curves and not plot.marks:
        yield Finding(("plot",), "A plot needs 'curves' or 'marks'.")


def _inserts(entry: Entry, known: list[str]) -> Iterator[Finding]:
    for keys, text in texts(entry):
        if "<<" not in text:
            continue
        _, inserts, unclosed = template(text)
        if unclosed:
            advice = r"End it with >>, or write \<< for the characters themselves."
            yield Finding(keys, f"A << here is never closed. {advice}")
        for source in dict.fromkeys(insert.source for insert in inserts):
            for finding in _expression(source, keys, known):
                yield finding._replace(message=f"In <<{source}>>: {finding.message}")
