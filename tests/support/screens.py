"""Drive the full-screen interface, and read what it shows."""

from contextlib import asynccontextmanager

from quizapp.tui.app import QuizApp


def text_of(app):
    """Every row of the terminal, as the user sees it."""
    return "\n".join(strip.text.rstrip() for strip in app.screen._compositor.render_strips())


def words_of(app):
    """The same on one line, for phrases that may wrap."""
    return " ".join(text_of(app).split())


async def settle(pilot):
    """Wait for workers, and for what they set off."""
    for _ in range(2):
        await pilot.pause()
        await pilot.app.workers.wait_for_complete()
    await pilot.pause()


async def seen(pilot, *keys):
    """The screen's words after these keys."""
    await pilot.press(*keys)
    await settle(pilot)
    return words_of(pilot.app)


@asynccontextmanager
async def opened(library, screen=None, request=None, size=(80, 24)):
    """A pilot of the app, with `screen` on top if one is given."""
    async with QuizApp(library, request).run_test(size=size, notifications=True) as pilot:
        if screen is not None:
            await pilot.app.push_screen(screen)
        await settle(pilot)
        yield pilot
