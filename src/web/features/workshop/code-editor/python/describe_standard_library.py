"""Describes Python's own names for the editor, as a `Library` of library.ts."""

import builtins
import collections
import importlib
import inspect
import json
import keyword
import re

CLASSES = [list, dict, set, tuple, str, collections.deque]
FOR_A_TERMINAL = {"breakpoint", "copyright", "credits", "exit", "help", "license", "quit"}
NOT_IN_THE_SANDBOX = {"input", "open"}


def summary_of(value: object) -> str:
    """The first paragraph of its docstring that is prose, and not a list of signatures."""
    paragraphs = (inspect.getdoc(value) or "").split("\n\n")
    prose = [one for one in paragraphs if not re.match(r"[\w.]+\(", one)]
    return " ".join((prose or paragraphs)[0].split())


def declare(name: str, value: object) -> dict[str, object]:
    if not callable(value):
        signature = f"{name}: {type(value).__name__}"
        return {"name": name, "kind": "variable", "signature": signature, "text": ""}
    try:
        parameters = re.sub(r"self(, /)?(, )?|, /| at 0x\w+", "", str(inspect.signature(value)))
    except ValueError:
        parameters = "(...)"
    is_class = inspect.isclass(value)
    return {
        "name": name,
        "kind": "class" if is_class else "function",
        "signature": f"{'class' if is_class else 'def'} {name}{parameters}",
        "text": summary_of(value),
    }


def members_of(owner: object) -> list[dict[str, object]]:
    names: list[str] = getattr(owner, "__all__", dir(owner))
    return [declare(name, getattr(owner, name)) for name in names if not name.startswith("_")]


def describe(name: str, owner: object) -> dict[str, object]:
    return {"name": name, "text": summary_of(owner), "members": members_of(owner)}


def describe_library(modules: tuple[str, ...]) -> str:
    """Returns JSON."""
    unwanted = {*FOR_A_TERMINAL, *NOT_IN_THE_SANDBOX, *keyword.kwlist}
    return json.dumps(
        {
            "keywords": keyword.kwlist,
            "builtins": [one for one in members_of(builtins) if one["name"] not in unwanted],
            "modules": [describe(name, importlib.import_module(name)) for name in modules],
            "classes": [describe(one.__name__, one) for one in CLASSES],
        }
    )
