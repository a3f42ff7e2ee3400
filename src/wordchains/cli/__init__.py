"""The command line. Each command parses, runs a request of `api`, and prints.

Only the module of the command that runs is imported, so a cold `solve` pays for nothing else.
"""

import errno
import gc
import io
import os
import signal
import sys
from importlib import import_module

import click

from wordchains import __version__
from wordchains.cli import output
from wordchains.cli.command import Command
from wordchains.errors import BadOption, LimitExceeded, WordchainsError
from wordchains.search.kernel import COMPILED

MODULES = {
    "solving": ("solve", "batch"),
    "playing": ("check", "hint", "play"),
    "describing": ("word", "words", "stats", "export"),
    "making": ("make", "sheet"),
    "phonics": ("phonics",),
    "hosting": ("serve", "site"),
}
COMMANDS = {name: module for module, names in MODULES.items() for name in names}
INTERRUPTED, PIPE_CLOSED = 130, 141  # As a shell reports SIGINT and SIGPIPE.


class Terminated(BaseException):
    """Raised on SIGTERM, so that a command removes its unfinished files, as it does on Ctrl-C."""


def terminate(number: int, frame: object) -> None:
    raise Terminated


class Commands(click.Group, Command):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(
            import_module(f"{__name__}.{COMMANDS[cmd_name]}"), cmd_name
        )
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in COMMANDS and not args[0].startswith("-") and not ctx.resilient_parsing:
            # Command names are words too (play, make), so there can be no default command.
            from difflib import get_close_matches

            near = get_close_matches(args[0], COMMANDS, 1, 0.75)
            guess = f" Did you mean {near[0]}?" if near else ""
            pair = " ".join(args[:2]) if len(args) > 1 and not near else "START GOAL"
            ctx.fail(f"No command {args[0]!r}.{guess} For a chain, use: wordchains solve {pair}")
        return super().resolve_command(ctx, args)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(
    __version__, message=f"wordchains %(version)s ({'compiled' if COMPILED else 'interpreted'})"
)
def wordchains() -> None:
    """Turn one word into another, a letter at a time, through real words.

    wordchains solve lead gold
    wordchains play --daily
    wordchains make --number 6 -o sheet.pdf
    """


def main() -> None:
    if "_WORDCHAINS_COMPLETE" in os.environ:  # A shell wants completions, which click gives.
        wordchains.main(prog_name="wordchains")
    gc.freeze()  # The imports are here to stay. Sweeping them would take a tenth of a short run.
    gc.set_threshold(50_000)  # Nor need long word lists be swept every 700 new objects.
    stand_in_for_closed_streams()
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):  # Files and pipes get UTF-8 in every locale.
            encoding = None if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    sys.set_int_max_str_digits(0)  # A count is exact at any size.
    try:
        signal.signal(signal.SIGTERM, terminate)
        status = run(sys.argv[1:])
        sys.stdout.flush()
    except Terminated:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        signal.raise_signal(signal.SIGTERM)  # End as the sender expects: by its signal.
    except KeyboardInterrupt:
        status = INTERRUPTED
        if sys.stderr.isatty():
            print(file=sys.stderr)  # End the line that ^C is on.
    except OSError as error:
        status = PIPE_CLOSED if is_closed_pipe(error) else 2
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # Or flushing it would fail again.
        if status != PIPE_CLOSED:
            cause = "standard output is closed" if error.errno == errno.EBADF else error.strerror
            output.tell(f"Cannot go on: {cause or error}.")
    sys.exit(status)


def is_closed_pipe(error: OSError) -> bool:
    """Has the reader of our output gone, as `head` does? Windows reports that as EINVAL."""
    is_invalid_write = error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and is_invalid_write)


def stand_in_for_closed_streams() -> None:
    """Python has None for one. A result then fails to be written, and a note goes nowhere."""
    for name, descriptor, mode in ("stdout", 1, os.O_RDONLY), ("stderr", 2, os.O_WRONLY):
        if getattr(sys, name) is None:
            os.dup2(os.open(os.devnull, mode), descriptor)
            setattr(sys, name, os.fdopen(descriptor, "w", closefd=False))


def run(args: list[str]) -> int:
    """Run a command line, turning each failure into one message and an exit status."""
    as_json = "--json" in args
    try:
        with wordchains.make_context("wordchains", list(args)) as ctx:
            wordchains.invoke(ctx)
    except click.exceptions.Exit as finished:
        return finished.exit_code
    except click.UsageError as error:
        if as_json:
            return output.fail(BadOption(error.format_message()), as_json)
        error.show()
        return error.exit_code
    except WordchainsError as error:
        return output.fail(error, as_json)
    except MemoryError:
        return output.fail(LimitExceeded("There is not enough memory for this."), as_json)
    return 0
