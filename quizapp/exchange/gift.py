"""Export questions as GIFT, which Moodle imports."""

import re
from collections.abc import Callable
from decimal import Decimal, localcontext
from fractions import Fraction
from functools import partial

from quizapp.errors import QuizappError
from quizapp.exchange.haul import Remarks, excerpt
from quizapp.exchange.pictures import image, standalone_html
from quizapp.exchange.selection import Chosen
from quizapp.exchange.shipment import Order, Shipment, mention
from quizapp.exchange.svg import to_svg
from quizapp.phrases import counted
from quizapp.questions.figure import figure
from quizapp.questions.keys import FormulaKey, NumberKey, TextKey
from quizapp.questions.precision import band
from quizapp.questions.question import Question, Step
from quizapp.typeset.markdown import one_line

Html = Callable[[str | None], str]

_SPECIAL = re.compile(r"[~=#{}:\\]")
_SHARES_MOODLE_HAS = (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 20)


class _Unfit(Exception):
    """Why GIFT cannot hold a question."""


def ship(order: Order) -> Shipment:
    """A problem gets a category of its own, from which a quiz can draw one version at random."""
    remarks, count = Remarks(), 0
    blocks: list[str] = []
    category = ""
    for number, (chosen, questions) in enumerate(order.drawn(), 1):
        name = chosen.card.entry.id or excerpt(one_line(questions[0].steps[-1].prompt), 40)
        name = f"{number} {name}"
        try:
            written = [
                _question(f"{name} v{n}" if len(questions) > 1 else name, each, chosen, remarks)
                for n, each in enumerate(questions, 1)
            ]
        except _Unfit as reason:
            remarks.add(f"Not exported: {reason}", mention(chosen))
            continue
        if len(questions[0].steps) > 1:
            remarks.add("Only the last step is marked", mention(chosen))
        place = [chosen.deck.title, *[name] * bool(chosen.card.entry.given)]
        if (own := "$CATEGORY: " + "/".join(map(_category, place))) != category:
            blocks.append(category := own)
        blocks += written
        count += len(written)
    if not count:
        raise QuizappError("\n".join(["None of these cards suits GIFT.", *remarks.lines()]))
    summary = f"{counted(count, 'question')}, with seed {order.seed}"
    return Shipment(("\n\n".join(blocks) + "\n").encode(), summary, remarks)


def _question(name: str, question: Question, chosen: Chosen, remarks: Remarks) -> str:
    html = partial(standalone_html, deck=chosen.deck, maths="latex", remarks=remarks)
    step = question.steps[-1]
    answers = _answers(step, html)
    asked = [html(question.intro), *(html(each.prompt) for each in question.steps)]
    if len(question.steps) > 1:
        asked.append("Give the answer to the last step.")
    if step.unit and not step.options:
        asked.append(f"Answer in {html(step.unit)}, without the unit.")
    plot = question.card.entry.plot
    if plot and plot.show == "question" and (drawn := figure(question)):
        asked.append(image("image/svg+xml", to_svg(drawn).encode(), "Plot"))
    solution = _joined([*(html(each.solution) for each in question.steps), html(question.solution)])
    feedback = f"\n####{solution}" if solution else ""
    return f"::{_escaped(one_line(name))}::[html]{_joined(asked)}{{{answers}{feedback}\n}}"


def _answers(step: Step, html: Html) -> str:
    if step.options:
        return _choices(step, html)
    if isinstance(step.key, NumberKey):
        return "#" + _numbers(step.key, html)
    if isinstance(step.key, TextKey):
        return _words(step.key, html)
    is_formula = isinstance(step.key, FormulaKey)
    raise _Unfit(f"Moodle cannot mark {'a formula' if is_formula else 'a flashcard'}")


def _choices(step: Step, html: Html) -> str:
    right, wrong = len(step.right_options), len(step.options) - len(step.right_options)
    if right not in _SHARES_MOODLE_HAS:
        raise _Unfit("Moodle cannot share the mark among that many right options")
    advice = {mistake.value: mistake.say for mistake in step.option_mistakes}
    lines = []
    for index, option in enumerate(step.options):
        mark = "=" if index in step.right_options else "~"
        if step.select_all:
            penalty = 100 / (wrong if wrong in _SHARES_MOODLE_HAS else 10)
            mark = f"~%{round(100 / right if mark == '=' else -penalty, 5):.7g}%"
        lines.append(f"\n{mark}[html]{_escaped(html(option))}{_say(advice.get(index), html)}")
    return "".join(lines)


def _numbers(key: NumberKey, html: Html) -> str:
    values = [("100", key.value, None), *(("0", m.value, m.say) for m in key.mistakes)]
    return "".join(
        f"\n=%{share}%{':'.join(map(_decimal, band(value, key.precision)))}{_say(say, html)}"
        for share, value, say in values
    )


def _words(key: TextKey, html: Html) -> str:
    def typed(answer: str) -> str:
        if "$" in answer.replace(r"\$", "") and "`" not in answer and "$" not in one_line(answer):
            raise _Unfit("its answer is maths, which nobody could type as Moodle expects")
        if "->" in (text := one_line(answer)):
            raise _Unfit("GIFT reads -> in an answer as a matching question")
        return _escaped(text).replace("*", r"\\*")

    right = [f"\n=%100%{typed(answer)}" for answer in key.answers]
    wrong = [f"\n=%0%{typed(text)}{_say(m.say, html)}" for m in key.mistakes for text in m.value]
    return "".join(right + wrong)


def _say(advice: str | None, html: Html) -> str:
    return f"#{_escaped(html(advice))}" if advice else ""


def _decimal(value: Fraction | int) -> str:
    with localcontext(prec=max(15, len(str(int(value))))):
        return f"{Decimal(value.numerator) / Decimal(value.denominator):f}"


def _joined(parts: list[str]) -> str:
    return _escaped("".join(f"<div>{part}</div>" for part in parts if part))


def _escaped(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", text).replace("\n", r"\n")


def _category(name: str) -> str:
    """A slash would start a subcategory, and Moodle takes the line with no escapes."""
    return " ".join(re.sub(r"[/<>$~=#{}:\\]", " ", one_line(name)).split()) or "Untitled"
