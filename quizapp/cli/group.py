"""The list of commands, each imported only when it is called, and what they do on failure."""

import keyword
import sys
from importlib import import_module
from typing import Any

import click

from quizapp.cli.terminal import tell
from quizapp.errors import QuizappError, describe
from quizapp.suggest import did_you_mean

COMMANDS = (
    *("study", "decks", "search", "stats", "exam", "fit"),
    *("new", "check", "preview", "schema"),
    *("add", "update", "remove", "import", "export"),
    *("sync", "report", "class", "backup", "restore", "completion"),
)
INTERRUPTED = 130


class _Commands(click.Group):
    """A command's module has its name and holds it as `command`."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            if ctx.resilient_parsing:
                return None
            ctx.fail(f"There is no command {cmd_name!r}.{did_you_mean(cmd_name, COMMANDS)}")
        module = import_module(f"quizapp.cli.{cmd_name}{'_' * keyword.iskeyword(cmd_name)}")
        command: click.Command = module.command
        return command

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        # An unset shell variable would otherwise stand for the current folder.
        if "" in args and args[0] != "search" and not ctx.resilient_parsing:
            ctx.fail("An argument is empty.")
        if any("\ud800" <= character <= "\udfff" for character in "".join(args)):
            ctx.fail("An argument is not Unicode text.")
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            result = super().invoke(ctx)
            sys.stdout.flush()
        except BrokenPipeError:
            raise  # click ends quietly when the reader has left.
        except (QuizappError, OSError) as error:
            tell(describe(error))
            ctx.exit(1)
        except KeyboardInterrupt:
            tell("\nStopped. What was saved is safe, and nothing is half done.")
            ctx.exit(INTERRUPTED)
        return result


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(package_name="quizapp-tui")
@click.pass_context
def quizapp(ctx: click.Context) -> None:
    """Spaced repetition for quantitative subjects. With no command, opens the home screen."""
    if ctx.invoked_subcommand is None:
        from quizapp.cli.fullscreen import open_app, require_terminal
        from quizapp.cli.opening import current_library

        require_terminal()
        with current_library() as library:
            open_app(library)
