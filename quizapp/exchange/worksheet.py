"""Export a printable quiz: a version for each student, then an answer key for each version."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from html import escape
from itertools import groupby
from pathlib import Path

from quizapp.errors import QuizappError
from quizapp.exchange.haul import Remarks
from quizapp.exchange.pictures import standalone_html
from quizapp.exchange.selection import Chosen
from quizapp.exchange.shipment import Order, Shipment, mention
from quizapp.exchange.svg import to_svg
from quizapp.phrases import counted
from quizapp.questions.draw import draw
from quizapp.questions.figure import figure
from quizapp.questions.question import Input, Question, Step
from quizapp.typeset.safe import printable

MOST_PRINTED = 100_000

_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
_RULE = '<span class="rule"></span>'


def ship(order: Order) -> Shipment:
    if order.versions * len(order.selection.cards) > MOST_PRINTED:
        raise QuizappError(f"That is over {MOST_PRINTED:,} questions. Choose some with --limit.")
    remarks = Remarks()
    # An entry's cards would give each other away, so the versions take them in turn.
    entries = groupby(order.drawn(), lambda drawn: (drawn[0].deck.path, drawn[0].card.entry))
    items = [_Item(list(siblings), remarks) for _, siblings in entries]
    title = escape(printable(order.selection.title))
    quizzes, keys = [], []
    for version in range(order.versions):
        order.progress("Typesetting", version, order.versions)
        label, questions = f"Version {version + 1}", [item.version(version) for item in items]
        pairs = list(zip(items, questions, strict=True))
        who = f'<p class="who">Name {_RULE} Date {_RULE}</p>'
        quizzes.append(_page("quiz", title, label, who + _list(i.asked(q) for i, q in pairs)))
        key = _list(item.answered(question) for item, question in pairs)
        keys.append(_page("key", f"Answer key: {title}", f"{label} · seed {order.seed}", key))
    for item in items:
        if item.chosen.card.entry.given and len(item.questions) < order.versions:
            remarks.add("Has fewer sets of numbers than there are versions", mention(item.chosen))
    style = Path(__file__).with_suffix(".css").read_text(encoding="utf-8")
    page = (
        f'<!DOCTYPE html>\n<html><head><meta charset="utf-8">'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
        f"<title>{title}</title><style>\n{style}</style></head><body>\n"
        f"{''.join(quizzes + keys)}</body></html>\n"
    )
    summary = f"{counted(order.versions, 'version')} of {counted(len(items), 'question')}"
    return Shipment(page.encode(), f"{summary}, with seed {order.seed}", remarks)


class _Item:
    """One numbered question, in all its versions."""

    def __init__(self, siblings: Sequence[tuple[Chosen, list[Question]]], remarks: Remarks) -> None:
        self.chosen = chosen = siblings[0][0]
        self.questions = [question for _, versions in siblings for question in versions]
        self._html = lru_cache(None)(
            lambda text: standalone_html(text, chosen.deck, "mathml", remarks)
        )

    def version(self, number: int) -> Question:
        question = self.questions[number % len(self.questions)]
        if not question.given and question.steps[0].options:
            return draw(question.card, question.seed + number)  # The options in another order.
        return question

    def asked(self, question: Question) -> str:
        steps = [self._step(step) + self._room(step) for step in question.steps]
        plot = question.card.entry.plot
        picture = self._plot(question) if plot and plot.show == "question" else ""
        return self._whole(question, [picture + steps[0], *steps[1:]])

    def answered(self, question: Question) -> str:
        steps = [
            f'<div class="asked">{self._html(step.prompt)}</div>'
            f"<div><b>Answer:</b> {f'({step.model_answer}) ' * bool(step.options)}"
            f"{self._html(step.answer)}</div><div>{self._html(step.solution)}</div>"
            for step in question.steps
        ]
        solution = f"<div>{self._html(question.solution)}</div>"
        return self._whole(question, steps) + solution + self._plot(question)

    def _whole(self, question: Question, steps: list[str]) -> str:
        if len(steps) == 1 and not question.intro:
            return steps[0]
        return self._html(question.intro) + _list(steps, "parts")

    def _step(self, step: Step) -> str:
        note = " <i>(Choose all that apply.)</i>" * step.select_all
        options = _list(map(self._html, step.options), "options") if step.options else ""
        return f"<div>{self._html(step.prompt)}{note}</div>{options}"

    def _room(self, step: Step) -> str:
        if step.options:
            return ""
        room = '<div class="room"></div>' * (step.input is not Input.TEXT and not step.completed)
        line = f'<div class="answer">Answer {_RULE} {self._html(step.unit)}</div>'
        return room + line * (step.key is not None)

    def _plot(self, question: Question) -> str:
        try:
            drawn = figure(question)
        except QuizappError as error:
            raise self.chosen.error(str(error)) from None
        return to_svg(drawn) if drawn else ""


def _page(kind: str, title: str, label: str, body: str) -> str:
    header = f"<header><h1>{title}</h1><span>{label}</span></header>"
    return f'<section class="{kind}">{header}\n{body}</section>\n'


def _list(items: Iterable[str], kind: str = "questions") -> str:
    return f'<ol class="{kind}">' + "".join(f"<li>{item}</li>\n" for item in items) + "</ol>"
