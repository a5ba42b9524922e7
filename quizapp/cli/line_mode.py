"""A study session line by line, for screen readers and pipes."""

import sys
from contextlib import suppress

from quizapp.cli.question_text import answer_lines, step_lines, verdict_lines, worked_lines
from quizapp.cli.terminal import show, tell
from quizapp.phrases import counted, duration, when
from quizapp.questions.draw import worked_example
from quizapp.questions.question import Input
from quizapp.scheduling.days import to_date
from quizapp.scheduling.rating import Rating
from quizapp.study import upkeep
from quizapp.study.library import Library
from quizapp.study.session import Request, Session
from quizapp.study.turn import Turn
from quizapp.typeset.markdown import plain

_RATINGS = {
    text: rating for rating in Rating for text in (str(rating.value), rating.name.casefold())
}
_INSTRUCTIONS = {
    Input.REVEAL: "Press Enter to reveal",
    Input.TEXT: "Type your answer",
    Input.NUMBER: "Type a number",
    Input.FORMULA: "Type a formula",
    Input.CHOICE: "Type the letter",
}


def study_by_line(library: Library, request: Request) -> None:
    for warning in upkeep.before_study(library):
        tell(warning)
    session = Session(library, request)
    with suppress(EOFError):
        while turn := session.next_turn():
            _ask(session, turn)
            _rate(session, turn)
    for warning in session.notices:
        tell(warning)
    show(_summary(session))
    for warning in upkeep.after_study(library):
        tell(warning)


def _read_line() -> str:
    line = sys.stdin.readline() if sys.stdin else ""
    if not line:
        raise EOFError
    return line.strip()


def _ask(session: Session, turn: Turn) -> None:
    question, macros = turn.question, turn.deck.macros
    if lesson := session.unread_lesson(turn):
        show(f"Lesson: {turn.deck.title}", bold=True)
        show(f"{plain(lesson, macros)}\n")
    status = ", new" * turn.is_new + ", corrected by its author" * turn.stored.state.corrected
    show(f"[{turn.deck.title}{status}, {session.remaining} left]", dim=True)
    if question.intro:
        show(plain(question.intro, macros))
    while not turn.is_answered:
        step, answered = turn.step, len(turn.verdicts)
        show(step_lines(step, macros))
        while not turn.is_answered and len(turn.verdicts) == answered:
            _take_answer(session, turn)
        if turn.verdicts:
            show(verdict_lines(turn.verdicts[-1], macros), bold=True)
            show(answer_lines(step, macros))
    if turn.revealed:
        for step in question.steps:
            if step is not question.steps[0]:
                show(step_lines(step, macros))
            show(answer_lines(step, macros))
    if question.solution:
        show(plain(question.solution, macros))


def _take_answer(session: Session, turn: Turn) -> None:
    step, macros = turn.step, turn.deck.macros
    instruction = "Type every letter that applies" if step.select_all else _INSTRUCTIONS[step.input]
    offers = ", ? for a hint" * bool(turn.hint) + ", ?? for an example" * turn.is_problem
    show(f"({instruction}{f' in {step.unit}' if step.unit else ''}{offers})", dim=True)
    typed = _read_line()
    if typed == "?" and turn.hint:
        turn.helped = True
        show(f"Hint: {plain(turn.hint, macros)}")
    elif typed == "??" and turn.is_problem:
        _show_example(session, turn)
    elif retry := turn.submit(typed):
        show(plain(retry.message, macros))


def _show_example(session: Session, turn: Turn) -> None:
    example = worked_example(turn.question, session.rng)
    turn.helped |= example is not None
    show(f"Example: {worked_lines(example, turn.deck.macros)}" if example else "No other numbers.")


def _rate(session: Session, turn: Turn) -> None:
    intervals, suggestion = session.intervals(turn), turn.suggestion
    choices = [
        f"{rating.value} {rating.name.title()}"
        + (f" ({when(intervals[rating])})" if intervals else "")
        for rating in Rating
    ]
    default = f"; Enter for {suggestion.name.title()}" if suggestion else ""
    while True:
        show(f"Rate: {', '.join(choices)}{default}", dim=True)
        typed = _read_line().casefold()
        if rating := _RATINGS.get(typed) if typed else suggestion:
            break
        if typed in ("q", "quit"):
            raise EOFError
        if typed in ("u", "undo"):
            undone = session.undo()
            show(f"Undid the last {undone}.\n" if undone else "Nothing to undo.\n")
            return
        show("Type 1, 2, 3 or 4; u undoes the last answer and q stops.")
    days = session.rate(turn, rating)
    if days is None:
        show("Next review unchanged: this is practice.\n")
    elif days == 0:
        show("Next review later in this session.\n")
    else:
        show(f"Next review {when(days)}, on {to_date(session.library.today() + days)}.\n")
    if session.is_leech(turn, rating):
        tell(
            f"You keep forgetting that card. Try rewording it: {turn.deck.path}:{turn.stored.line}"
        )


def _summary(session: Session) -> str:
    if not session.chosen:
        first = next(iter(session.decks.values()), None)
        return "No deck is started." + (f" Begin with: quizapp study {first.name}" if first else "")
    left = f"{counted(session.remaining, 'card')} left." if session.remaining else ""
    if not session.answers:
        return left or "Nothing is due. 'quizapp study --practice' drills cards anyway."
    done = f"{counted(len(session.answers), 'answer')} in {duration(session.seconds)}"
    return f"{done}, {session.passed} passed. {left or 'Done for now.'}"
