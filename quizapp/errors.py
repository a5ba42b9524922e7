"""The one exception that reaches users as a message rather than a traceback."""


class QuizappError(Exception):
    """Bad input or a failed operation, worded for the user: the cause, the place, the fix."""


def describe(error: QuizappError | OSError) -> str:
    """The message for a failure that is not a bug."""
    if isinstance(error, OSError) and error.strerror:
        place = f"{error.filename}: " if error.filename else ""
        return f"{place}{error.strerror}. Nothing already saved is lost."
    return str(error)
