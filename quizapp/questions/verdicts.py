"""What a verdict is called, in every interface."""

from quizapp.questions.question import Outcome, Verdict


def headline(verdict: Verdict) -> str:
    if verdict.outcome is Outcome.RIGHT:
        return "Right"
    if verdict.outcome is Outcome.CLOSE:
        return "Close"
    if verdict.carried:
        return "Carried forward"
    return "Wrong" if verdict.typed.strip() else "No answer"
