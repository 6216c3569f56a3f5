"""What a bot can ask of, or show to, whoever runs it."""

from __future__ import annotations

from ._host import host


def budget_left() -> float:
    return float(host.budgetLeft())


def mark(cell: tuple[int, int], label: object = "") -> None:
    x, y = cell
    host.mark(x, y, str(label))
