from bench import perfect
from engine.mao.options import Options
from engine.mao.round.moves import Play
from engine.mao.rules import BASE_RULES, parse
from engine.mao.trials.guessing import behaves_like
from engine.mao.trials.trial import playable, preview
from tests.engine.mao.players.party import laid_party
from tests.engine.mao.table import table

TWINS = "an identical card may be played out of turn"
HANDS = "2H 3H 4H 9H 9C | 5C 6H 10H QH 6C | KH 2H 8H 4S 4D | 3C 3D 8H 4S 2D"


def test_an_identical_card_stands_and_play_goes_on_from_its_player():
    game = table(HANDS, rules=[TWINS], referee="always")
    game.play(0, "2H")
    game.play(2, "2H")
    assert (game.counts, game.round.turn, game.verdict()) == ([4, 5, 4, 5], 3, [])


def test_a_card_that_only_matches_is_still_out_of_turn():
    game = table(HANDS, rules=[TWINS], referee="always")
    game.play(0, "2H")
    game.play(3, "2D")
    assert (game.round.top, game.round.turn, game.verdict()) == ("2H", 1, [(3, "turn", "")])


def test_the_card_must_be_allowed_on_the_top_card():
    game = table(HANDS, rules=["4s may be played out of turn"], referee="always")
    game.play(2, "4D")
    assert (game.round.top, game.verdict()) == ("5H", [(2, "turn", "")])


def test_the_cards_effects_and_words_count_from_its_player():
    game = table(HANDS, top="8H", rules=[TWINS, 'when the card is an 8, say "hop"'], referee="always")
    game.play(2, "8H")
    assert (game.round.turn, game.verdict()) == (1, [(2, "speak", "hop")])


def test_it_ends_the_extra_turn_that_it_interrupts():
    game = table(HANDS, rules=[TWINS, "when the top card is a 5, play again"])
    game.play(0, "2H")
    assert game.round.turn == 0
    game.play(2, "2H")
    game.draw(3)
    game.draw(0)
    assert game.round.turn == 1


def test_a_last_card_out_of_turn_wins():
    game = table("2H 3H | 5C 6H | 5H", rules=[TWINS])
    game.do(perfect.perfect_move(game.round, 2))
    assert (game.verdict(), game.round.places) == ([], (2,))


def test_a_computer_that_knows_the_rule_plays_out_of_turn_and_keeps_track_of_the_turn():
    party = laid_party("- - hard hard", HANDS, rules=[(2, TWINS)], referee="always")
    party.play(0, "2H")
    party.wait(12)
    assert [move.seat for _, move in party.made][:2] == [2, 3]
    assert party.made[0][1] == Play(2, "2H") and party.penalties == []


def test_a_computer_that_does_not_know_the_rule_waits():
    party = laid_party("- - hard hard", HANDS, rules=[(0, TWINS)])
    party.play(0, "2H")
    party.wait(5)
    assert party.made == []


def test_the_rule_is_previewed_tried_and_guessed():
    rule = parse(TWINS)
    case, demand, _ = preview(rule, 4, seed=1).examples[0]
    assert demand.out_of_turn and case.top == case.deed.card
    assert playable((*BASE_RULES, rule), Options(), 4, seed=1)
    assert not behaves_like(parse("it may be played out of turn"), rule, seed=1)
