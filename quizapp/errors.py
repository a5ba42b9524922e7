"""The one exception that reaches users as a message rather than a traceback."""


class QuizappError(Exception):
    """Bad input or a failed operation, worded for the user: the cause, the place, the fix."""
