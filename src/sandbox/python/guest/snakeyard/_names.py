"""A field is `turnsLeft` in the host and `turns_left` in Python."""

import re
from functools import cache

_INNER_CAPITAL = re.compile(r"(?<=.)[A-Z]")


@cache
def snake_case(name: str) -> str:
    return _INNER_CAPITAL.sub(r"_\g<0>", name).lower()


@cache
def camel_case(name: str) -> str:
    return re.sub(r"_([a-z])", lambda found: found[1].upper(), name)
