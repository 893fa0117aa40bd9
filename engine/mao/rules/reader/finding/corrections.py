"""Reads a writer's correction, as in "on red cards, sorry, black". What follows it replaces the like before it."""

from collections.abc import Iterator
from itertools import groupby

from engine.mao.rules.reader.costs import cost_of
from engine.mao.rules.reader.finding.chart import Chart, Find
from engine.mao.rules.reader.words.tokens import Token

_MOST_MARKERS = 2
_NEAREST = 4  # Finds on either side of a marker.
_REACH = 6  # Tokens between a marker and the new words.


def markers(chart: Chart) -> list[range]:
    """The runs of tokens that take something back, such as ", no wait, I mean"."""
    found = []
    for is_marker, group in groupby(range(len(chart.tokens)), lambda at: _may_mark(chart.tokens[at])):
        places = list(group)
        run = chart.tokens[places[0] : places[-1] + 1]
        inside = places[0] > 0 and places[-1] + 1 < len(chart.tokens)
        if is_marker and inside and any(token.has("correction") for token in run) and not _adds_a_ban(chart, places):
            found.append(range(places[0], places[-1] + 1))
    return found[-_MOST_MARKERS:]


def correct(chart: Chart, *names: str) -> None:
    """Add finds of these names that stand where the old words do, mean what the new ones do, and use up both."""
    for marker in markers(chart):
        for name in names:
            chart.finds[name] += list(_corrected(chart, marker, name))


def _adds_a_ban(chart: Chart, run: list[int]) -> bool:
    """The second "no" of "no smiling, no names" takes nothing back."""
    last, following = chart.tokens[run[-1]], chart.tokens[run[-1] + 1]
    is_repeated = last.has("not") and any(token.word == last.word for token in chart.tokens[: run[0]])
    return is_repeated and (following.is_a_deed or following.has("talk", "say"))


def _may_mark(token: Token) -> bool:
    return token.group == "mark" or token.has("correction", "or")


def _corrected(chart: Chart, marker: range, name: str) -> Iterator[Find]:
    finds = [find for find in chart.finds[name] if find.value and find.mask.bit_length() == find.end]
    before = (find for find in finds if find.end <= marker.start)
    after = (find for find in finds if 0 <= find.start - marker.stop <= _REACH)
    olds = sorted(before, key=lambda find: (-find.end, find.cost))[:_NEAREST]
    news = sorted(after, key=lambda find: find.cost + find.start)[:_NEAREST]
    words = tuple(f"correction by {chart.tokens[at].word}" for at in marker)
    mark = chart.find(None, marker.start, marker.stop, ("correction", f"correction of {name}", *words))
    for old in olds:
        for new in (new for new in news if new.value != old.value):
            in_line = old.end == marker.start and new.start == marker.stop
            how = (
                f"correction passes {sum(other.start >= old.end for other in olds) > 0}",
                f"correction reaches back {min(marker.start - old.end, 3)}",
                f"correction reaches on {min(new.start - marker.stop, 3)}",
            )
            cost = old.cost + mark.cost + new.cost + cost_of(how)
            reasons = old.reasons + mark.reasons + new.reasons + how
            end = new.end if in_line else old.end
            yield Find(new.value, old.mask | mark.mask | new.mask, cost, reasons, old.start, end, old.place)
