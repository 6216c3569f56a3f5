"""Judges from the text alone how likely each loop is to be the one that never ends."""

import ast

_ENDS, _MAY_NOT_END, _CANNOT_END = range(3)


def describe_loops(source: str) -> list[tuple[int, int, int]]:
    """The first and last line of each loop, and a rank that is highest for the most suspect."""
    return [
        (node.lineno, node.end_lineno or node.lineno, _rank(node))
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.While | ast.For)
    ]


def _rank(loop: ast.While | ast.For) -> int:
    body = [node for statement in loop.body for node in ast.walk(statement)]
    changed = {name for node in body for name in _names_changed_by(node)}
    if isinstance(loop, ast.For):
        grows_its_list = isinstance(loop.iter, ast.Name) and loop.iter.id in changed
        return _MAY_NOT_END if grows_its_list else _ENDS
    if isinstance(loop.test, ast.Constant):
        can_leave = any(isinstance(node, ast.Break | ast.Return | ast.Yield) for node in body)
        return _MAY_NOT_END if can_leave else _CANNOT_END
    return _MAY_NOT_END if changed & _names_in(loop.test) else _CANNOT_END


def _names_changed_by(node: ast.AST) -> set[str]:
    if isinstance(node, ast.Call):
        return _names_in(node) - _names_in(node.func) | _receiver_of(node)
    is_stored = isinstance(getattr(node, "ctx", None), ast.Store | ast.Del)
    return _names_in(node) if is_stored else set()


def _receiver_of(call: ast.Call) -> set[str]:
    return _names_in(call.func) if isinstance(call.func, ast.Attribute) else set()


def _names_in(tree: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
