"""How a computer player behaves at the table: its pace, its turn, its accusations and its appeals."""

from itertools import count, pairwise
from random import Random

import pytest

from engine.mao.round.moves import Accuse, Appeal, Draw, Play, PointOfOrder, SetAbsent, Speaking
from engine.mao.rules import invent, read_back
from tests.engine.mao.players.party import dealt_party, laid_party
from tests.engine.mao.simulation import random_move, random_options

HANDS = "4H JH 9S 5C 6C | 2H 3H 2C 3C 9H | 6H 10H QH 6D KD"
FOUR_SKIPS = "when the card is a 4, skip the next player"
FOUR_AGAIN = "when the card is a 4, play again"
LOVELY = 'when the card is a heart, say "lovely"'


def made(party, *kinds):
    return [(round(when, 1), move.seat) for when, move in party.made if isinstance(move, kinds)]


def test_under_the_base_rules_hard_players_make_no_fault_and_leave_time_between_moves():
    party = dealt_party("hard hard hard hard", jokers=2).play_out(3)
    assert not [each for each in party.events if each.kind in ("penalty", "returned", "no-draw")]
    assert min(b - a for (a, _), (b, _) in pairwise(made(party, Play, Draw))) >= 2.5


def test_easy_players_forget_more_than_hard_ones():
    party = dealt_party("easy hard", referee="always").play_out(8)
    assert "speak" in party.fines(0) and party.fines(1) == []


@pytest.mark.parametrize(
    ("seats", "persons_hand", "lingers"),
    [("easy -", "2C 3C 4C", True), ("easy -", "2C 3C", False), ("normal -", "2C 3C 4C", False)],
)
def test_an_easy_player_that_is_nearly_out_may_draw_to_let_a_person_catch_up(seats, persons_hand, lingers):
    moves = set()
    for seed in range(12):
        party = laid_party(seats, f"4H 5H | {persons_hand}", show_turn=True)
        party.seeds = count(100 * seed)
        party.wait(5)
        moves.add(type(party.made[0][1]))
    assert moves == ({Play, Draw} if lingers else {Play})


def test_it_waits_for_a_slow_person_when_nothing_could_have_changed_the_order():
    party = laid_party("- hard hard", HANDS)
    party.wait(600)
    assert party.made == []


def test_it_waits_for_a_person_to_name_a_suit_and_then_follows_it():
    party = laid_party("- hard hard", HANDS, rules=[LOVELY], referee="never")
    party.play(0, "JH")
    party.do(Speaking(0))
    party.wait(8)
    assert party.made == []
    party.say(0, "clubs")
    party.do(Speaking(0, "tapped"))
    party.wait(7)
    assert [(move.seat, move.card.suit) for _, move in party.made] == [(1, "C")]


def test_it_moves_out_of_turn_under_a_skip_it_does_not_know_and_play_goes_on():
    party = laid_party("- hard hard", HANDS, rules=[FOUR_SKIPS])
    party.play(0, "4H")
    first, *_ = party.wait(25)
    assert (first.kind, first.seat) == ("returned", 1) and party.round.stamp[1] == 2


def test_the_author_of_a_skip_sits_it_out():
    party = laid_party("- hard hard", HANDS, rules=[(1, FOUR_SKIPS)])
    party.play(0, "4H")
    party.wait(12)
    assert [move.seat for _, move in party.made] == [2] and party.round.moves == 2


def extra_turn(**options):
    """Seat 1 has another turn and does not know it."""
    party = laid_party("- hard", "5C 6C 9C 9D 9S | 4H 2C 3C 2D 3D", rules=[FOUR_AGAIN], **options)
    party.draw(0)
    party.wait(5)
    assert (party.round.top, party.round.turn) == ("4H", 1)
    return party


def test_it_tries_its_luck_when_nobody_else_moves():
    party = extra_turn()
    party.wait(15)
    assert party.round.turn == 1
    party.wait(5)
    assert party.round.turn == 0


@pytest.mark.parametrize("hint", [Draw(0), Accuse(0, 2, "delay")])
def test_it_takes_a_hint_that_it_is_on_turn(hint):
    party = extra_turn()
    party.do(hint)
    party.wait(4)
    assert party.round.turn == 0


@pytest.mark.parametrize("options", [{"show_turn": True}, {"delay": 5}])
def test_the_table_can_tell_it_that_it_is_on_turn(options):
    party = laid_party("- hard", "5C 6C 9C 9D 9S | 4H 2C 3C 2D 3D", rules=[FOUR_AGAIN], **options)
    party.draw(0)
    party.wait(10)
    assert party.round.moves == 3


def test_only_one_computer_accuses_and_people_get_the_first_chance():
    party = laid_party("- hard hard -", HANDS + " | 2D 3D 4D 5D 6D", "9D", referee="on_appeal")
    party.play(0, "9S")
    party.wait(6)
    assert party.fines(0) == []
    party.wait(1)
    assert party.penalties == [(0, "speak", "nine of spades")]


def test_it_names_the_choice_that_was_missing():
    party = laid_party("- hard hard", HANDS, referee="on_appeal")
    party.play(0, "JH")
    party.wait(6)
    assert party.fines(0) == ["name-suit"]


@pytest.mark.parametrize("referee", ["helps", "always", "on_appeal"])
def test_it_waits_for_the_verdict_on_a_persons_card_and_as_long_whether_or_not_that_was_at_fault(referee):
    def moved_at(words):
        party = laid_party("- hard hard", HANDS, "9D", referee=referee, delay=5)
        party.play(0, "9S", words)
        party.wait(8)
        assert (party.fines(0), party.fines(1)) == ([] if words else ["speak"], [])
        return next(now for now, move in party.made if isinstance(move, Play | Draw))

    assert 6 < moved_at("") == moved_at("nine of spades") < 7.5


@pytest.mark.parametrize(
    ("words", "chat", "fines"), [("lol", True, []), ("lol", False, []), ("last card", False, ["talk"])]
)
def test_it_ignores_chatter_but_not_a_phrase_that_is_said_for_nothing(words, chat, fines):
    party = laid_party("- hard hard", HANDS)
    party.play(0, "4H")
    party.say(0, words, chat=chat)
    party.wait(8)
    assert party.fines(0) == fines


def test_it_does_not_accuse_where_a_person_already_has():
    party = laid_party("- hard -", HANDS, "9D", referee="on_appeal")
    act = party.play(0, "9S")
    party.accuse(2, act, "rule")
    party.wait(60)
    assert made(party, Accuse) == []


def test_words_said_late_in_the_grace_are_no_fault():
    party = laid_party("- hard hard", HANDS, "9D", referee="on_appeal")
    party.play(0, "9S")
    party.wait(4.5)
    party.say(0, "nine of spades")
    party.wait(60)
    assert party.fines(0) == []


def test_even_an_easy_player_keeps_its_own_rule_and_names_the_words():
    other = 'when the card is a 4, say "fore"'
    party = laid_party("- easy easy", HANDS, rules=[(1, LOVELY), (2, other)], referee="on_appeal")
    party.play(0, "4H")
    party.wait(15)
    assert [each for each in party.penalties if each[0] == 0] == [(0, "speak", "lovely"), (0, "speak", "fore")]


def test_it_accuses_under_a_learnt_rule_only_once_it_is_sure():
    party, accusers = laid_party("- hard -", "2H 3H 4H 5H 6H | 2C 3C 4C 5C 6C | 2D 3D", "9H", rules=[LOVELY]), []
    start = party.round
    for _ in range(7):
        party.play(0, "4H")
        accusers += (each.other for each in party.wait(16) if each.kind == "penalty" and each.seat == 0)
        party.catch_up()
        party.next_round(start)
    assert accusers == [None] * 4 + [1] * 3  # First the referee, then the computer.


@pytest.mark.parametrize(
    ("rules", "charge", "appeals"),
    [([], "speak", True), ([], "talk", True), ([(0, LOVELY)], "turn", True), ([(0, FOUR_SKIPS)], "speak", False)],
)
def test_it_appeals_when_it_is_sure_that_it_was_wronged(rules, charge, appeals):
    party = laid_party("- hard", "4H JH 9S 5C 6C | 2D 3D 2C 3C 9C", "10D", rules=rules, referee="on_appeal")
    party.draw(0)
    party.wait(5)
    party.accuse(0, party.round.stamp[0], charge)
    party.wait(15)
    assert bool(made(party, Appeal)) == appeals == (party.fines(0) == ["bad-call"])


def test_it_does_not_appeal_when_the_author_names_the_words():
    party = laid_party("- hard", HANDS.rpartition("|")[0], rules=[(0, LOVELY)], referee="on_appeal")
    party.draw(0)
    party.wait(5)
    party.accuse(0, party.round.stamp[0], "speak")
    party.wait(40)
    assert party.fines(1) == ["speak"] and made(party, Appeal) == []


@pytest.mark.parametrize("seed", range(5))
def test_play_goes_on_under_any_options_beside_a_person_who_does_anything(seed):
    dice = Random(seed)
    options = random_options(dice).model_dump()
    rules = [(dice.choice((0, 1, 3)), read_back(invent(dice.getrandbits(30), "en", "classic"), "en")) for _ in range(4)]
    party = dealt_party("expert easy hard normal", *rules, seed=seed, **options)
    for _ in range(60):
        if party.round.over:
            party.redeal()
        move = random_move(party.round, dice, seat=0)
        if not isinstance(move, SetAbsent | PointOfOrder) and party.why_not(move) is None:
            party.do(move)
        party.wait(6)
    assert sum(each.kind in ("play", "draw") for each in party.events) >= 30
