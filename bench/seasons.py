"""How many points should one opponent be worth in a month? Run it with `python -m bench.seasons`.

Each kind of group shares a server with two people who play only each other, and so often that they reach any limit.
As under the standard rules, a round has one winner and the others share a place. One member of each group is half as
likely again to win a round as any other at the table.
"""

from collections import Counter
from random import Random
from typing import NamedTuple

_MONTHS = 2000
_LIMITS = (3, 5, 10, 15, 20, 30, 1000)
_WINS_IN_THE_PAIR = 150
_EDGE = 1.5


class Group(NamedTuple):
    name: str
    people: int
    seats: tuple[int, int]  # The fewest and the most at a table.
    rounds: int


_GROUPS = (
    Group("5 people, one evening of 10 rounds", 5, (5, 5), 10),
    Group("3 people, 6 rounds a week", 3, (3, 3), 24),
    Group("4 people, 8 rounds a week", 4, (4, 4), 32),
    Group("4 people, 5 rounds a day", 4, (4, 4), 150),
    Group("12 people, 60 rounds at mixed tables", 12, (2, 5), 60),
    Group("30 people, 400 rounds at mixed tables", 30, (2, 6), 400),
)


def play_month(group: Group, random: Random) -> tuple[list[Counter[int]], list[int]]:
    """For each person, how often they beat each other one, and how many rounds they won. The first is the best."""
    beaten, wins = [Counter[int]() for _ in range(group.people)], [0] * group.people
    for _ in range(group.rounds):
        table = random.sample(range(group.people), random.randint(*group.seats))
        [winner] = random.choices(table, [1 if person else _EDGE for person in table])
        beaten[winner].update(person for person in table if person != winner)
        wins[winner] += 1
    return beaten, wins


def main() -> None:
    print("Per cent of months in which: the pair wins / the group's top is level on points / and on wins as well")
    print(f"{'Limit':38}", *(f"{limit:11}" for limit in _LIMITS))
    for group in _GROUPS:
        random, found = Random(1), {limit: [0, 0, 0] for limit in _LIMITS}
        for _ in range(_MONTHS):
            beaten, wins = play_month(group, random)
            for limit, counts in found.items():
                points = (sum(min(times, limit) for times in each.values()) for each in beaten)
                first, second, *_ = sorted(zip(points, wins, strict=True), reverse=True)
                counts[0] += (min(limit, _WINS_IN_THE_PAIR), _WINS_IN_THE_PAIR) > first
                counts[1] += first[0] == second[0]
                counts[2] += first == second
        cells = ("/".join(f"{100 * count / _MONTHS:.0f}" for count in counts) for counts in found.values())
        print(f"{group.name:38}", *(f"{cell:>11}" for cell in cells))


if __name__ == "__main__":
    main()
