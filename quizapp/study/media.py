"""Show a card's images and sounds in the system's viewer."""

import mimetypes
from base64 import b64encode
from pathlib import Path

import click

from quizapp.errors import QuizappError
from quizapp.study.turn import Turn
from quizapp.typeset import markdown


def shown_in(turn: Turn) -> list[str]:
    """The media of as much of the card as the learner may see so far."""
    question = turn.question
    texts = [question.intro, question.solution if turn.is_answered else None]
    for index, step in enumerate(question.steps):
        is_answered = turn.is_answered or index < len(turn.verdicts)
        texts += [step.prompt, *step.options]
        if not is_answered:
            break
        texts += [step.completed, step.answer, step.solution]
    return list(dict.fromkeys(path for text in texts if text for path in markdown.media(text)))


def media_file(folder: Path, name: str) -> Path | None:
    """A picture, sound or film inside this folder. A card cannot name any other file."""
    try:
        path = (folder / name).resolve()
        is_inside = path.is_relative_to(folder.resolve()) and path.is_file()
    except (OSError, ValueError):
        return None
    kind = mimetypes.guess_type(path.name)[0] or ""
    return path if is_inside and kind.startswith(("image/", "audio/", "video/")) else None


def open_in_viewer(folder: Path, name: str) -> None:
    path = media_file(folder, name)
    if path is None:
        raise QuizappError(f"'{name}' is not a picture, sound or film inside {folder}.")
    if mimetypes.guess_type(path.name)[0] == "image/svg+xml":
        path = _as_picture(path)
    if click.launch(str(path)):
        raise QuizappError(f"No viewer could be started for {path}.")


def _as_picture(svg: Path) -> Path:
    """A browser runs the scripts in an SVG file, but not in one that a page shows as an image."""
    from tempfile import NamedTemporaryFile

    with NamedTemporaryFile("wb", prefix="quizapp-", suffix=".html", delete=False) as page:
        page.write(b'<img src="data:image/svg+xml;base64,%s">' % b64encode(svg.read_bytes()))
    return Path(page.name)
