"""Makes a click command from the options that a request declares, so no flag is declared twice."""

import datetime
import inspect
import os
import re
from collections.abc import Callable
from dataclasses import MISSING
from itertools import groupby
from typing import Any

import click

from wordchains.cli import output
from wordchains.cli.files import FileLists
from wordchains.options import Option, Options
from wordchains.search.lists import ListOptions

SPLIT_SPELLING = (
    "--letters joins characters that stand side by side, so it cannot make a split spelling such "
    "as a_e. For chains of sounds, use: wordchains phonics"
)
SHEET = "The sheet"
HEADINGS = ("Options", SHEET, "Word lists and moves", "Letters", "Reading a file")
PATH = click.Path(readable=False, allow_dash=True)  # So that a shell completes it.

json_flag = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")


class Command(click.Command):
    """A command whose docstring is a summary, then examples, then any further paragraphs."""

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        summary, examples, *more = inspect.cleandoc(self.help or "").split("\n\n")
        formatter.write("Examples:\n" + re.sub("(?m)^", "  ", examples) + "\n\n")
        self.format_usage(ctx, formatter)
        for paragraph in summary, *more:
            formatter.write_paragraph()
            with formatter.indentation():
                formatter.write_text(paragraph)
        self.format_options(ctx, formatter)

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        def place(param: click.Parameter) -> int:
            return HEADINGS.index(getattr(param, "heading", HEADINGS[0]))

        options = [param for param in self.get_params(ctx) if isinstance(param, click.Option)]
        for at, params in groupby(sorted(options, key=place), key=place):
            with formatter.section(HEADINGS[at]):
                formatter.write_dl(list(filter(None, (p.get_help_record(ctx) for p in params))))


def command(*kinds: type[Options]) -> Callable[[Callable[..., int | None]], Command]:
    """Decorates a function that takes a request of each kind, and then its own click options.

    It may return an exit status.
    """
    declared = {name: option for kind in kinds for name, option in kind.declared.items()}

    def decorate(run: Callable[..., int | None]) -> Command:
        def callback(**values: object) -> None:
            own = {name: value for name, value in values.items() if name not in declared}
            click.get_current_context().exit(run(*map(request_of, kinds), **own) or 0)

        params = [parameter(name, option) for name, option in declared.items()]
        params += reversed(getattr(run, "__click_params__", []))
        return Command(run.__name__, callback=callback, params=params, help=run.__doc__)

    return decorate


def typed(kind: type[Options]) -> dict[str, Any]:
    """Those options of this kind that stand on the command line."""
    context, given = click.get_current_context(), {}
    for name, option in kind.declared.items():
        is_typed = context.get_parameter_source(name) is click.core.ParameterSource.COMMANDLINE
        if is_typed and (value := context.params[name]) != ():  # Click 8.2 calls no words typed.
            if issubclass(option.kind, tuple) and not option.files:
                value = option.kind(value)
            given[name] = value.date() if option.kind is datetime.date else value
    return given


def request_of(kind: type[Options]) -> Options:
    given = typed(kind)
    if issubclass(kind, ListOptions):
        given["lists"] = FileLists()
        if usual := os.environ.get("WORDCHAINS_WORDS"):
            given.setdefault("words", kind.declared["words"].kind([usual]))
        if any(re.search(r"_|[aeiou]-e", letters) for letters in given.get("letters", ())):
            output.note(SPLIT_SPELLING)
    return kind(**given)


def parameter(name: str, option: Option) -> click.Parameter:
    is_list, required = issubclass(option.kind, tuple), option.default is MISSING
    if option.positional:
        nargs = -1 if is_list else 1
        return click.Argument([name], nargs=nargs, required=required, metavar=option.metavar)
    if option.kind is bool:
        # A pack may have set a switch of the sheet either way, so each has an opposite.
        opposite = f"/{output.flag(f'no_{name}')}" if option.heading == SHEET else ""
        flag = click.Option([output.flag(name) + opposite], is_flag=True, help=option.help)
    else:
        has_default = option.default not in (None, (), "", MISSING)
        flag = click.Option(
            [output.flag(name)],
            type=type_of(option),
            multiple=is_list,
            required=required,
            metavar="N" if option.kind is int else option.metavar,
            help=option.files or option.help + f" Default: {option.default}." * has_default,
        )
    vars(flag)["heading"] = option.heading
    return flag


def type_of(option: Option) -> "click.ParamType[Any]":
    if option.choices:
        return click.Choice(option.choices, case_sensitive=False)
    if option.kind is int:
        return click.INT  # The request checks its range.
    if option.kind is datetime.date:
        return click.DateTime(["%Y-%m-%d"])
    return PATH if re.search("FILE|PACK", option.metavar or "") else click.STRING
