"""A venue's results of one day, grouped by plays against par. They give nothing of the rule away."""

from collections.abc import Iterable

from cogs.ui.style import Style
from engine.table.state import Player
from storage.rankings.daily import Group, Solver


def people_in(groups: Iterable[Group]) -> list[tuple[int, str]]:
    return [(solver.id, solver.name) for group in groups for solver in group.named]


def group_lines(groups: Iterable[Group], style: Style) -> list[str]:
    return [style.words(f"puzzle-group-{group.grade}", names=_names(group, style)) for group in groups]


def _names(group: Group, style: Style) -> str:
    names = ", ".join(_solver(each, group.grade, style) for each in group.named)
    rest = group.size - len(group.named)
    return style.words("puzzle-group-more", names=names, count=rest) if rest else names


def _solver(solver: Solver, grade: str, style: Style) -> str:
    name = style.name(Player(id=solver.id, name=solver.name))
    return f"{name}\u00a0{f'{solver.against_par:+}'.replace('-', '−')}" if grade in ("under", "over") else name
