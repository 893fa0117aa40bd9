import random

import pytest

from engine.base.cards import pack
from engine.mao.rules import BASE_RULES, Deed, parse, rulebook
from engine.table.forgetting import Forget
from engine.table.moves import Traces
from engine.table.reducer import apply
from storage.tables.serialization import FORMAT, dump_state, load_state
from tests.engine.table.monkey import life

REMEMBERING = [
    'when the card is red, add 1 to the counter; when the counter is 3, say "three" and reset the counter',
    'when the card is the third heart in a row, say "hearts"',
    'when the run of suit changes is 3, say "change"',
    'when the run of 7s is 2, say "sevens"',
    "when the card is a king, set the counter to 3",
]


@pytest.mark.parametrize("seed", range(5))
def test_the_other_rules_remember_as_if_the_dropped_ones_had_never_been_there(seed):
    chance, rules = random.Random(seed), (*BASE_RULES, *map(parse, REMEMBERING))
    kept = [*range(len(BASE_RULES)), *sorted(chance.sample(range(len(BASE_RULES), len(rules)), 3))]
    books = rulebook(rules), rulebook(tuple(rules[each] for each in kept))
    first, *played = chance.sample(pack(), 20)
    full, part = (book.begin(first, 3) for book in books)
    for turn, card in enumerate(played):
        deed = Deed("play", turn % 3, 5, True, card)
        full, part = books[0].accepted(full, deed), books[1].accepted(part, deed)
        assert books[1].taken_over(books[0], full, kept) == part


@pytest.mark.parametrize("seed", range(3))
def test_anyone_can_be_forgotten_at_any_moment_of_an_evening(seed):
    for _, step in list(life(seed, "mao", 150))[::10]:
        for person in (player.id for player in step.table.players[:3] if not player.level):
            table = apply(step.table, Forget(Traces(person)), seed).table
            assert load_state(table.id, FORMAT, dump_state(table)) == table
            if round := table.game.round:
                own = {secret.number for secret in step.table.game.secrets if secret.author == person}
                assert not own & {each.number for each in round.rules}
