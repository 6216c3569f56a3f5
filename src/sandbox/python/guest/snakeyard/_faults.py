"""Turns an exception into a line of the bot's own file, and Python's message with our advice."""

from __future__ import annotations

import re
import traceback

from ._advice import advise

_MODULE_PATH = re.compile(r"^(ImportError: .* from '[\w.]+') \(.*\)")


class BotError(Exception):
    """A fault that is explained already."""

    def __init__(self, line: int | None, reason: str) -> None:
        super().__init__(reason)
        self.line = line


def explain(error: BaseException, filename: str, move: object = None) -> tuple[int | None, str]:
    """`filename` is what the bot's file was compiled as. `move` is its function, once loaded."""
    if isinstance(error, BotError):
        return error.line, str(error)
    lines = [
        line
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename == filename
    ]
    if isinstance(error, SyntaxError) and error.filename == filename:
        line = error.lineno
    else:
        line = lines[-1] if lines else first_line_of(move)
    message = _message_of(error)
    advice = advise(error, message)
    if advice and not message.endswith((".", "?")):
        message += "."
    return line, f"{message} {advice}".rstrip()


def first_line_of(function: object) -> int | None:
    code = getattr(getattr(function, "__wrapped__", function), "__code__", None)
    return code and code.co_firstlineno


def _message_of(error: BaseException) -> str:
    # With no frames there is no source to look up. Suggestions still see the traceback.
    described = traceback.TracebackException(type(error), error, error.__traceback__, limit=0)
    # A syntax error's place comes first, indented.
    parts = [part for part in described.format_exception_only() if not part.startswith(" ")]
    # A bot's own exception goes by its bare name, as that of a script does.
    message = re.sub(r"^(bot|twist|__bot__)\.", "", " ".join("".join(parts).split()))
    # The path of a module of ours or Python's differs from one computer to the next.
    return _MODULE_PATH.sub(r"\1", message)
