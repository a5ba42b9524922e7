"""How long work tells an interface how far it has come."""

from collections.abc import Callable

Progress = Callable[[str, int, int], None]
"""Called with what is being done, the amount finished and the total."""


def silent(task: str, done: int, total: int) -> None:
    """The progress callback for callers that show nothing."""
