"""Stands in for the terminal, files and clock that a guest lacks, and says so when it asks."""

import builtins
import sys
import time
import warnings
from collections.abc import Callable
from typing import Any, NoReturn

from snakeyard._guest import guest
from snakeyard._host import host

from .imports import import_offered


class _Log:
    encoding = "utf-8"

    def write(self, text: str) -> int:
        host.log(text)
        return len(text)

    def flush(self) -> None:
        pass

    def isatty(self) -> bool:
        return False


def _refusal(kind: type[Exception], message: str) -> Callable[..., NoReturn]:
    def refuse(*_args: object, **_options: object) -> NoReturn:
        raise kind(message)

    return refuse


def _format_warning(message: object, kind: type[Warning], _file: str, line: int, *_: object) -> str:
    """Without the file, whose name here is not the bot's own."""
    return f"Line {line}: {kind.__name__}: {message}\n"


def install() -> dict[str, Any]:
    """Returns the guest's built-ins."""
    kind = guest.kind
    if guest.is_twist:
        no_input = no_stdin = "A twist has no keyboard: the players' moves are in game.moves."
        native = ""
    else:
        no_input = (
            "A bot has no keyboard: all that it knows is in the turn that `def move(turn):` is "
            "given."
        )
        no_stdin = (
            f'{no_input} A program that reads turns from stdin is played as "cmd:python3 bot.py".'
        )
        native = ", or run it on your own computer with --native"

    class NoStdin:
        read = readline = readlines = __iter__ = _refusal(EOFError, no_stdin)

    sys.stdout = sys.stderr = _Log()
    sys.stdin = NoStdin()
    warnings.formatwarning = _format_warning
    time.sleep = _refusal(
        RuntimeError,
        f"time.sleep() can't wait: a {kind}'s clock stands still, and the game sets the pace. "
        "Remove the call.",
    )
    host.serve = _refusal(RuntimeError, 'Call serve only under `if __name__ == "__main__":`.')
    return {
        **vars(builtins),
        "__import__": import_offered,
        "exit": sys.exit,
        "quit": sys.exit,
        "help": _refusal(RuntimeError, "help() is not in the sandbox. Try print(…) on the value."),
        "input": _refusal(EOFError, f"input() has nobody to ask. {no_input}"),
        "open": _refusal(
            FileNotFoundError,
            f"A {kind} in the sandbox has no files. Keep its data in the code{native}.",
        ),
    }
