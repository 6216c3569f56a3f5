"""All that the host calls or reads. `src/sandbox/python/binding.ts` is the other side."""

import random
import sys
from types import CodeType, ModuleType

from snakeyard._bot import Bot, load, seed_random
from snakeyard._faults import explain
from snakeyard._host import host
from snakeyard._values import CLASSES, Cell, CellWithFields, Record

from . import environment
from .handles import LAZY_FIELDS, Handle
from .loops import describe_loops

FILENAME = sys.intern("bot.py")
"""The same for every bot, so that a file's path makes no difference to its counts."""

_BUILTINS = environment.install()
_UNUSED_RANDOM = random.getstate()

_code: CodeType
_bot: Bot | None = None


def compile_bot(source: str) -> None:
    global _code
    _code = compile(source, FILENAME, "exec", dont_inherit=True, optimize=0)


def run_top_level() -> tuple[str, str]:
    global _bot
    module = ModuleType("bot")
    vars(module)["__builtins__"] = _BUILTINS
    _bot = load(_code, module)
    return _bot.name, _bot.color


def has_drawn_random() -> bool:
    return random.getstate() != _UNUSED_RANDOM


def call_hook(name: str, argument: object) -> object:
    return getattr(_bot, name)(argument)


def explain_error(error: BaseException) -> tuple[int | None, str, bool]:
    """The line, the reason, and whether memory ran out."""
    return (*explain(error, FILENAME, _bot and _bot.function), isinstance(error, MemoryError))


_NAMED = (
    *(call_hook, compile_bot, describe_loops, explain_error, has_drawn_random, run_top_level),
    *(seed_random, Cell, CellWithFields, Handle, Record),
    *(dict, float, int, list, str, tuple, TypeError, ValueError),
)

EXPORTS: tuple[tuple[str, object], ...] = (
    ("host", host),
    ("filename", FILENAME),
    *((value.__name__, value) for value in _NAMED),
    *((f"class of {name}", kind) for name, kind in CLASSES.items()),
    *((f"owner of {name}", kind) for name, kind in LAZY_FIELDS.items()),
)
