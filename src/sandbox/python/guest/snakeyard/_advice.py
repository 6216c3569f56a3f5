"""What to tell a beginner, beyond Python's own message."""

from __future__ import annotations

import re
import sys

from ._directions import DIRECTIONS
from ._values import Record, fields_of

_EQUIVALENTS = {
    "true": "Python has True, with a capital.",
    "false": "Python has False, with a capital.",
    "null": "Python has None.",
    "undefined": "Python has None.",
    "console": "To log, use print(…).",
    "turn": "It is move's argument: write `def move(turn):`, and hand it on to your own functions.",
    **{way: f'A direction is text, so it needs quotes: "{way}".' for way in DIRECTIONS},
}

_BY_MESSAGE = [
    (r"^TabError", "Indent with spaces only: four for each level."),
    (
        r"^IndentationError: expected an indented block",
        "The lines after a colon begin four spaces further in.",
    ),
    (
        r"^IndentationError",
        "Lines that belong together begin with the same number of spaces.",
    ),
    (r"^SyntaxError: 'return' outside function", "Indent it, so that it is inside move."),
    (r"^SyntaxError: invalid character '[“”‘’]'", "Use straight quotes: \" or '."),  # noqa: RUF001
    (
        r"^RecursionError",
        "Look for a function that calls itself without end, or use a loop.",
    ),
    (r"^SystemExit", "A bot can't exit. Return a direction from move."),
    (r"^EOFError: EOF when reading", "A bot has no keyboard: all that it knows is in its turn."),
    (
        r"^TypeError: move\(\) (takes 0 positional|missing \d+ required)",
        "Snakeyard calls it with one argument: write `def move(turn):`.",
    ),
    (
        r"^UnboundLocalError: .*?variable '(\w+)'",
        r"To change a variable from outside the function, begin the function with `global \1`.",
    ),
    (
        r"^AttributeError: can't set attribute",
        "A cell can't be changed. Make a new one, such as (cell.x + 1, cell.y).",
    ),
    (
        r"^AttributeError: 'tuple' object has no attribute '[xy]'",
        "A plain tuple has [0] and [1]. For .x and .y, make it with Cell(x, y) from snakeyard.",
    ),
    (
        r"^AttributeError: 'NoneType' object has no attribute '(food|snakes|walls|hazards)'",
        "turn.board is None where a bot sees only its view, as in Brainy.",
    ),
    (
        r"^TypeError: tuple indices must be integers or slices, not str",
        'A cell is a tuple: write cell.x, not cell["x"].',
    ),
    (r"^AttributeError: 'list' object has no attribute 'length'", "Write len(…)."),
]


def advise(error: BaseException, message: str) -> str:
    """Returns a sentence to follow the message, or ""."""
    for pattern, advice in _BY_MESSAGE:
        if found := re.search(pattern, message):
            return found.expand(advice)
    if isinstance(error, NameError) and (found := re.search(r"name '(\w+)' is not", message)):
        return _advise_on_name(found[1], message)
    return ""


def _advise_on_name(name: str, message: str) -> str:
    meant = _snake_case(name)
    offered: list[str] = vars(sys.modules["snakeyard"])["__all__"]
    if name in offered:
        return f"Begin the file with `from snakeyard import {name}`."
    if name == "snakeyard":
        return "Begin the file with `import snakeyard`."
    if meant in offered and f"'{meant}'" not in message:
        return f"In Python it is {meant}: `from snakeyard import {meant}`."
    return _EQUIVALENTS.get(name, "")


def advise_on_subscript(record: Record, key: object) -> str:
    """The whole message for `turn["you"]`."""
    kind = type(record).__name__
    fields = fields_of(record)
    message = f"{kind!r} object is not subscriptable."
    if isinstance(key, str) and _snake_case(key) in fields:
        owner = {"OwnSnake": "you", "Position": "board"}.get(kind, kind.lower())
        return f'{message} Write {owner}.{_snake_case(key)}, not {owner}["{key}"].'
    return f"{message} Its fields are read with a dot: {', '.join(fields)}."


def _snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z])[A-Z]", r"_\g<0>", name).lower()
