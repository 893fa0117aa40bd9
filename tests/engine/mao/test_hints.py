"""Hints and found rules, at a table without Discord."""

from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings

from cogs.mao.screens.hints import line
from cogs.ui.i18n import Words
from cogs.ui.style import Style
from engine.base.cards import card, cards
from engine.base.events import Refused
from engine.locales import LANGUAGES
from engine.mao.evening.clues import Hint, hints_for
from engine.mao.evening.hints import AskForHint, PaidHint, view_of_hints
from engine.mao.evening.play import Automatic
from engine.mao.evening.secrets import AddRule, Guess, Invent, Invented, Strike
from engine.mao.evening.state import REFEREE, Breach, Secret
from engine.mao.options import MAX_RULES, Options
from engine.mao.round import clocks, moves, reducer
from engine.mao.rules import invent
from engine.table.clocks import waits
from engine.table.forgetting import Forget
from engine.table.game import game_of
from engine.table.hosting import Deal, open_table
from engine.table.moves import Traces
from engine.table.reducer import apply
from engine.table.seating import Join, Leave
from engine.table.state import Player
from storage.tables.serialization import dump_state
from tests.engine.mao.rules.strategies import rules
from tests.engine.mao.table import STOCK, parsed

ANN, BO, COMPUTER = 10**18, 10**18 + 1, -1
CLUBS, NINES = 'when the card is a club, say "moo"', "when the card is a 9, reverse the direction of play"


class Evening:
    """Ann has the first seat, then comes a computer, and then any friend. A rule is a sentence, or has its author."""

    def __init__(self, *secrets, friend=False, **options):
        options = Options(**{"secret_rules": 0, "referee": "always", "delay": "off", **options})
        self.table, self.events = open_table(1, 1, 2, Player(id=ANN, name="Ann"), options, "en", "french"), []
        self.table.players += (Player(id=COMPUTER, level="normal"),)
        self.do(*[Join(BO, "Bo")] * friend)
        authored = ((REFEREE, each) if isinstance(each, str) else each for each in secrets)
        self.game.secrets = tuple(
            Secret(number=number, author=author, rule=parsed(text)) for number, (author, text) in enumerate(authored, 1)
        )
        self.do(Deal(ANN, 0))

    @property
    def game(self):
        return self.table.game

    @property
    def drafters(self):
        return [each.author for each in self.game.drafters]

    def do(self, *all_moves):
        for move in all_moves:
            step = apply(self.table, move, 1)
            self.table, self.events = step.table, [*self.events, *step.events]

    def told(self, kind):
        return [(each.seat, each.number) for each in self.events if each.kind == kind]

    def lay_out(self, *hands, turn=0, stock=STOCK):
        old, dealt = self.game.round, tuple(map(cards, hands))
        self.game.round = reducer.set_up(old.options, old.rules, dealt, card("5H"), cards(stock), turn - 1, 1)
        self.game.round.computers, self.game.round.names = old.computers, old.names

    def play(self, seat, name, words=""):
        self.do(Automatic(moves.Play(seat, card(name), words)))

    def end_graces(self):
        while graces := [each.move for each in clocks.waits(self.game.round) if each.move.clock == "grace"]:
            self.do(Automatic(graces[0]))

    def win(self, seat):
        self.lay_out(*("2H" if each == seat else "3D 4D" for each in self.game.round.seats), turn=seat)
        self.play(seat, "2H", "Mao")
        self.end_graces()
        assert self.table.phase == "between"

    def ask(self):
        self.do(AskForHint(ANN, len(view_of_hints(self.table, ANN).paid)))
        return view_of_hints(self.table, ANN).paid[-1]

    def refusal(self):
        with pytest.raises(Refused) as refused:
            self.ask()
        return refused.value.reason

    def ask_for_all(self):
        with suppress(Refused):
            while self.ask():
                pass
        return [each.rule for each in view_of_hints(self.table, ANN).paid]


@pytest.mark.parametrize(
    ("sentence", "broad", "sharp"),
    [
        (CLUBS, "suit player", Hint(("this-suit",), suit="C")),
        (NINES, "rank turns", Hint(("this-rank",), rank=9)),
        ('when the top card is a king, say "x"', "beneath player", Hint(("on-rank",), rank=13)),
        ('when the card is a red face card, say "x"', "card player", Hint(("faces", "colours"))),
        ('when the suit changes, make the gesture "knock"', "pair player", Hint(("suits",))),
        ('when the card is a 6, the last to say "snap" draws 2', "rank others", Hint(("this-rank",), rank=6)),
        ("when the card is a 2, a player of your choice draws 2", "rank player", Hint(("this-rank",), rank=2)),
        ("when the card is a 3, the next player draws 1", "rank hands", Hint(("this-rank",), rank=3)),
        ("face cards may not be played on odd cards", "pair returned", Hint(("faces", "parity"))),
        ('when you draw, say "x"', "draw player", None),
        ("nobody may swear", "talk player", None),
        ('say "x"', "general player", None),
    ],
)
def test_a_rule_has_a_broad_hint_and_perhaps_a_sharper_one(sentence, broad, sharp):
    assert hints_for(parsed(sentence)) == (Hint(tuple(broad.split())), *filter(None, [sharp]))


def test_a_hint_does_not_tell_one_outcome_from_another_of_its_kind():
    for kind in (
        ('say "x"', 'make the gesture "bow"', "swap hands with a player of your choice"),
        ("skip the next player", "reverse the direction of play", "play again"),
        ('the next player says "x"', 'the first to say "y" gets the card'),
    ):
        assert len({hints_for(parsed(f"when the card is a 4, {outcome}")) for outcome in kind}) == 1


def worded(rule):
    hints = hints_for(rule)
    return [[line(Style(Words(language)), PaidHint(1, each)) for each in hints] for language in LANGUAGES]


def test_every_invented_rule_has_hints_of_its_own_in_every_language():
    for seed in range(500):
        rule = invent(seed, "en")
        broad, *sharp = hints_for(rule)
        assert {"general", "next"}.isdisjoint(broad.clues), seed
        assert sharp or rule.clauses[0].when is None, seed
        assert all(len(set(lines)) == len(lines) for lines in worded(rule)), seed


@settings(max_examples=40, derandomize=True, deadline=None)
@given(rules)
def test_any_rule_has_one_or_two_hints_that_differ(rule):
    assert all(1 <= len(set(lines)) == len(lines) <= 2 for lines in worded(rule))


def test_a_hint_costs_one_card_which_is_no_penalty_and_changes_nothing_else():
    evening = Evening(CLUBS, 'when you get a penalty, say "thank you"')
    evening.lay_out("2H 3H", "4D 5D")
    table, before = evening.table, evening.game.round
    evening.events = []
    evening.ask()
    after = evening.game.round.copy()
    assert (after.hands[0], [each.kind for each in evening.events]) == (cards("2H 3H 2C"), ["hint"])
    after.hands, after.stock = before.hands, before.stock
    assert after == before
    assert (len(table.game.round.hands[0]), table.game.hinted) == (2, ())
    assert evening.table.counter(0) == table.counter(0)


def test_hints_go_to_the_rule_that_troubles_most_and_end_without_a_repeat():
    evening = Evening(NINES, 'when you draw, say "x"', (COMPUTER, CLUBS))
    evening.game.breaches = (Breach(2, ANN, 1), Breach(1, COMPUTER, 9))
    evening.lay_out("5C 3H 4H", "4D 5D")
    evening.play(0, "5C")
    evening.end_graces()
    held = len(evening.game.round.hands[0])
    assert evening.ask_for_all() == [3, 3, 2, 1, 1]
    assert (evening.refusal(), len(evening.game.round.hands[0])) == ("no-hint-left", held + 5)


def test_there_is_no_hint_about_a_persons_rule_or_one_that_is_found_or_struck():
    evening = Evening((BO, CLUBS), (ANN, CLUBS), NINES, NINES, CLUBS, friend=True)
    assert evening.refusal() == "no-hints-here"
    evening.table.change(2, missed=2)
    assert evening.refusal() == "no-hints-here"
    evening.do(Leave(BO), Guess(ANN, 3), Strike(ANN, 4, moderator=True))
    assert evening.ask_for_all() == [5, 5]


@pytest.mark.parametrize(("base", "hinted"), [(None, [1, 1, -4]), ((NINES,) * 5, [1, 1])])
def test_a_standard_base_rule_gets_a_hint_last_and_only_if_it_keeps_being_broken(base, hinted):
    evening = Evening(CLUBS)
    evening.game.rules = evening.game.rules.model_copy(update={"base": base})
    evening.game.breaches = (Breach(-4, ANN, 2), Breach(-3, ANN, 1))
    assert evening.ask_for_all() == hinted


def test_there_is_no_hint_for_a_dictator_between_rounds_or_without_a_card():
    assert Evening(CLUBS, variant="dictator").refusal() == "no-hints-here"
    evening = Evening(CLUBS)
    evening.lay_out("2H", "3H", stock="")
    assert evening.refusal() == "no-card-for-a-hint"
    evening.win(1)
    assert evening.refusal() == "no-round"


@pytest.mark.parametrize("seat", [0, 1])
def test_there_is_no_hint_while_a_last_card_waits(seat):
    evening = Evening(CLUBS)
    evening.lay_out("2H", "2H", turn=seat)
    evening.play(seat, "2H")
    assert evening.refusal() == "last-card-waits"


@pytest.mark.parametrize("says_it", [True, False])
def test_last_card_is_still_owed_after_a_hint(says_it):
    evening = Evening(CLUBS)
    evening.lay_out("2H 3H", "4D 5D")
    evening.play(0, "2H")
    evening.ask()
    evening.do(*[Automatic(moves.Say(0, "last card"))] * says_it)
    evening.end_graces()
    assert [each.text for each in evening.events if each.kind == "penalty"] == ["last card"] * (not says_it)


def test_each_person_finds_a_rule_once_and_the_first_is_remembered():
    evening = Evening(CLUBS, (ANN, NINES), friend=True)
    for person, number in ((BO, 1), (ANN, 1), (BO, 1), (ANN, 2), (ANN, -3), (ANN, None)):
        evening.game.guessed = ()
        evening.do(Guess(person, number))
    assert evening.told("rule-found") == [(2, 1), (0, 1)]
    assert [(each.guessed_by, each.found_by) for each in evening.game.secrets] == [(BO, (BO, ANN)), (None, ())]
    evening.win(1)
    assert evening.drafters == [COMPUTER]


def test_a_rule_that_was_guessed_under_an_earlier_release_is_not_found_again():
    evening = Evening(CLUBS)
    evening.game.secrets = (replace(evening.game.secrets[0], guessed_by=ANN),)
    evening.do(Guess(ANN, 1))
    assert (evening.told("rule-found"), evening.refusal()) == ([], "no-hint-left")


def test_a_dictator_finds_nothing_even_after_giving_the_role_up():
    evening = Evening(CLUBS, friend=True, variant="dictator")
    evening.do(Guess(ANN, 1), Leave(ANN), Join(ANN, "Ann"))
    evening.game.guessed = ()
    evening.do(Guess(ANN, 1))
    assert (evening.game.dictator, evening.told("rule-found")) == (BO, [])


@pytest.mark.parametrize(("winner", "drafters"), [(0, [ANN]), (1, [COMPUTER, ANN])])
@pytest.mark.parametrize("between", [False, True])
def test_a_lone_finder_may_add_one_rule_whoever_wins(winner, drafters, between):
    evening = Evening(CLUBS)
    evening.do(*[Guess(ANN, 1)] * (not between))
    evening.win(winner)
    evening.do(*[Guess(ANN, 1)] * between)
    assert evening.drafters == drafters
    evening.do(*[Invented(COMPUTER, None)] * winner, Deal(ANN, 1))
    assert evening.table.phase == "between"
    evening.do(AddRule(ANN, parsed(NINES), 1))
    evening.win(1)
    assert (evening.table.dealt, evening.drafters) == (2, [COMPUTER])


def test_a_winner_who_has_added_a_rule_gets_no_second_one_by_finding():
    evening = Evening(CLUBS)
    evening.win(0)
    evening.do(AddRule(ANN, parsed(NINES), 1), Guess(ANN, 1))
    assert (evening.told("rule-found"), evening.drafters) == ([(0, 1)], [])


def test_the_finders_rule_and_the_computers_are_each_tried_with_the_other():
    evening = Evening(CLUBS)
    evening.do(Guess(ANN, 1))
    evening.win(1)
    (inventing,) = (each for each in waits(evening.table) if isinstance(each.move, Invent))
    with pytest.raises(Refused, match="rules-changed"):
        apply(apply(evening.table, Invented(COMPUTER, parsed(NINES)), 1).table, AddRule(ANN, parsed(NINES), 1), 1)
    evening.do(AddRule(ANN, parsed(NINES), 1))
    (anew,) = (each for each in waits(evening.table) if isinstance(each.move, Invent))
    assert anew != inventing


@pytest.mark.parametrize(("room", "drafters"), [(0, []), (1, [ANN]), (2, [COMPUTER, ANN])])
def test_the_last_place_in_the_list_goes_to_the_finder(room, drafters):
    evening = Evening(*[NINES] * (MAX_RULES - room))
    evening.do(Guess(ANN, 1))
    evening.win(1)
    assert evening.drafters == drafters


def test_a_finder_keeps_their_rule_when_a_friend_comes_and_loses_it_by_leaving():
    evening = Evening(CLUBS, friend=True)
    evening.do(Leave(BO), Guess(ANN, 1), Join(BO, "Bo"))
    assert list(game_of(evening.table).lost_by_leaving(evening.table, ANN)) == ["new-rule"]
    evening.do(Leave(ANN))
    evening.win(1)
    assert evening.drafters == [COMPUTER]


def test_nothing_of_a_forgotten_finder_or_their_hints_is_left():
    evening = Evening(CLUBS, NINES, friend=True)
    evening.do(Leave(BO), Guess(ANN, 1), AskForHint(ANN, 0), Join(BO, "Bo"))
    evening.game.secrets = tuple(replace(each, shown_to=(ANN,)) for each in evening.game.secrets)
    evening.do(Forget(Traces(ANN)))
    assert str(ANN) not in "".join(dump_state(evening.table)[:2])
