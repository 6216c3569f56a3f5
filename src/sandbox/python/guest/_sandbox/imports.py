"""What a bot may import. The sandbox has no files, so all of it is imported in the build."""

import importlib
import sys
import zipimport
from collections.abc import Mapping, Sequence
from types import ModuleType

OFFERED = (
    "array",
    "bisect",
    "collections",
    "copy",
    "dataclasses",
    "enum",
    "functools",
    "heapq",
    "itertools",
    "json",
    "math",
    "operator",
    "random",
    "re",
    "statistics",
    "string",
    "sys",
    "time",
    "typing",
    "__future__",
)

# Those modules, the compiler and `traceback` import these only once they need them.
_NEEDED_LATER = (
    "_ast_unparse",
    "_pylong",
    "_sha2",
    "annotationlib",
    "ast",
    "codeop",
    "collections.abc",
    "difflib",
    "encodings.ascii",
    "encodings.latin_1",
    "encodings.unicode_escape",
    "hashlib",
    "inspect",
    "string.templatelib",
    "tokenize",
    "unicodedata",
    "warnings",
    "weakref",
)


def preload() -> None:
    for name in (*OFFERED, *_NEEDED_LATER):
        importlib.import_module(name)


def close_library() -> None:
    """From here on, only what is built in can still be imported."""
    sys.path.clear()
    sys.path_hooks.clear()
    sys.path_importer_cache.clear()
    vars(zipimport)["_zip_directory_cache"].clear()


def import_offered(
    name: str,
    globals: Mapping[str, object] | None = None,
    locals: Mapping[str, object] | None = None,
    fromlist: Sequence[str] | None = (),
    level: int = 0,
) -> ModuleType:
    """A bot's `__import__`. It is for a clear error: what keeps the host safe is WebAssembly."""
    # Python's own C code imports through the running frame too, and only it passes a list.
    is_offered = name.partition(".")[0] in OFFERED or name == "snakeyard"
    if level == 0 and (is_offered or isinstance(fromlist, list)):
        return __import__(name, None, None, fromlist or ())
    if name.startswith("snakeyard."):
        raise ModuleNotFoundError(f"No module named {name!r}. Import from snakeyard itself.")
    raise ModuleNotFoundError(
        f"No module named {'.' * level + name!r}. A bot in the sandbox is one file, and can import "
        f"snakeyard, {', '.join(OFFERED[:-1])} and {OFFERED[-1]}. For any other module, run it on "
        "your own computer with --native.",
        name=name,
    )
