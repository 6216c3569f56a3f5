"""Snakeyard's side of the helpers: the host calls of `src/sandbox/bot-calls`, by their names."""

import importlib
import sys
from typing import Any

# The sandbox puts its own module here. In the user's Python the calls go through a pipe.
host: Any = sys.modules.get("_snakeyard_host") or importlib.import_module("snakeyard._pipe").host
