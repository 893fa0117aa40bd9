"""Whole tournaments of every size, with random results."""

import random
from collections import Counter

import pytest

from engine.base.events import Refused
from engine.settings.presets import BUILT_IN
from engine.tournament import entering, stages
from engine.tournament.state import FEWEST, MOST, Entrant, Tournament


def signed_up(size):
    tournament = Tournament(
        id=1, venue=1, channel=1, rules=BUILT_IN["standard"], language="en", organiser=Entrant(1, "Org"), opened_at=0
    )
    for person in range(100, 100 + size):
        tournament = entering.join(tournament, person, str(person), "")
    return tournament


def played(tournament, how_many_go_on, dice):
    while not tournament.end:
        sizes = [len(heat.seats) for heat in tournament.heats]
        assert min(sizes) >= max(2, max(sizes) - 1)
        assert max(sizes) <= (4 if len(sizes) > 1 else 5)
        for place, heat in enumerate(tournament.heats):
            through = dice.sample(heat.seats, min(how_many_go_on(sizes), len(heat.seats)))
            tournament = tournament.with_heat(place, through=tuple(through), done=True)
        before, tournament = tournament, stages.advance(tournament, 0, dice.getrandbits(32))
        assert sorted(tournament.still_in()) == sorted(before.still_in())
    return tournament


def test_every_size_ends_with_one_winner_in_the_two_or_three_stages_that_its_bracket_foretold():
    dice = random.Random(1)
    for size in range(FEWEST, MOST + 1):
        begun = stages.start(signed_up(size), size)
        ended = played(begun, stages.places_per_heat, dice)
        sizes = [[len(heat.seats) for heat in heats] for heats in ended.stages]
        assert (sum(sizes[0]), sizes[1:], len(sizes[-1])) == (size, stages.stages_to_come(begun), 1)
        assert ended.winner
        assert len(sizes) == (2 if size <= 20 else 3)


def test_heats_stay_even_whoever_fails_to_turn_up_or_is_tied():
    dice, ends = random.Random(2), Counter()
    for size in range(FEWEST, MOST + 1):
        ended = played(stages.start(signed_up(size), size), lambda _: dice.choice((0, 1, 1, 2)), dice)
        ends[ended.end, bool(ended.winner)] += 1
    assert ends.keys() == {("won", True), ("no-winner", False)}


def test_the_order_of_joining_does_not_decide_who_gets_the_smaller_heat():
    tournament = signed_up(5)
    in_the_pair = Counter(each for seed in range(1000) for each in stages.start(tournament, seed).heats[1].seats)
    assert all(350 < in_the_pair[number] < 450 for number in range(5))


def test_it_takes_four_to_sixty_four():
    with pytest.raises(Refused, match="tournament-too-few"):
        stages.start(signed_up(FEWEST - 1), 0)
    with pytest.raises(Refused, match="tournament-full"):
        signed_up(MOST + 1)
