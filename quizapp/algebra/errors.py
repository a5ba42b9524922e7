"""Why an expression could not be read or worked out."""

from quizapp.errors import QuizappError


class ExpressionError(QuizappError):
    """An expression is malformed, uses an unknown name, or has no value."""


class LimitError(ExpressionError):
    """An expression is past one of the stated limits."""
