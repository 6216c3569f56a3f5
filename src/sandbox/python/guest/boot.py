"""Runs once, in the build. The sandbox starts from the memory that it leaves."""

import gc
import importlib
import os
import sys
from types import ModuleType
from typing import Any


class _BuildLog:
    def write(self, text: str) -> int:
        return os.write(2, text.encode())

    def flush(self) -> None:
        pass


sys.stderr = _BuildLog()
# The host adds its functions to this module when it first opens the interpreter.
sys.modules["_snakeyard_host"] = ModuleType("_snakeyard_host")

imports: Any = importlib.import_module("_sandbox.imports")
imports.preload()
importlib.import_module("_sandbox.runtime")
imports.close_library()

gc.collect()
# No collection visits these objects again, so none is paid for by a bot.
gc.freeze()
