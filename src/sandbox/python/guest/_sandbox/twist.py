"""Runs a twist's file, and calls its hooks."""

from __future__ import annotations

import inspect
import json
import random
import sys
from types import CodeType, ModuleType
from typing import Any

from snakeyard import twist as twist_api
from snakeyard._arguments import describe
from snakeyard._faults import BotError
from snakeyard._host import host
from snakeyard._twist_game import TwistGame, add_methods
from snakeyard._twist_memory import UnstorableError

_HOOKS = ("start", "before_step", "after_step")


def prepare() -> None:
    add_methods(host.methods())
    # A bot's helpers need a turn, and host calls that a twist does not have.
    package = vars(sys.modules["snakeyard"])
    for name in package["__all__"]:
        if name.islower() and name not in twist_api.__all__:
            del package[name]
    package["__all__"] = [name for name in package["__all__"] if name in package]


def load(code: CodeType, module: ModuleType) -> Twist:
    # Dataclasses look their module up by its name.
    sys.modules[module.__name__] = module
    exec(code, vars(module))
    return Twist(vars(module))


class Twist:
    """Its methods are the hooks of `src/sandbox/twist-calls`."""

    # The host reads a twist's name with the rest of its description.
    name = color = ""

    def __init__(self, names: dict[str, Any]) -> None:
        self.function: Any = None
        self._names = names
        self._game: Any = TwistGame()

    def describe(self, _: None) -> str:
        names = self._names
        types = {
            name: _type_of(value)
            for name, value in names.items()
            if name in _HOOKS or inspect.isfunction(value)
        }
        info = {key: names.get(key) for key in ("name", "summary", "items")}
        text = json.dumps({**info, "types": types}, default=repr, skipkeys=True)
        # The host can't read NaN or Infinity.
        return json.dumps(json.loads(text, parse_constant=str))

    def run(self, request: tuple[str, int, int, int, int]) -> str | None:
        name, a, b, c, d = request
        random.seed((a << 96) + (b << 64) + (c << 32) + d)
        self._game._begin_hook()
        self.function = self._names[name]
        self.function(self._game)
        try:
            return self._game._memory_as_json()
        except UnstorableError as error:
            raise BotError(None, str(error)) from None


def _type_of(value: object) -> str:
    if inspect.iscoroutinefunction(value) or inspect.isasyncgenfunction(value):
        return "async"
    if inspect.isgeneratorfunction(value):
        return "generator"
    if isinstance(value, type):
        return "a class"
    return "function" if callable(value) else describe(value)
