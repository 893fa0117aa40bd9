"""One mistake gets one verdict, whatever came before it."""

from random import Random

import pytest

from bench import perfect
from engine.mao.options import Options
from engine.mao.round.clocks import awaited
from engine.mao.round.moves import Accuse, Appeal, CloseDrawer, Play, Say, SetAbsent
from engine.mao.round.notes import entries
from engine.mao.round.reducer import deal
from engine.mao.round.view import broken
from tests.engine.mao.players.party import dealt_party
from tests.engine.mao.table import Table, in_force, table

HAT = 'when the card is a club, say "hold my hat"'
OBLIGED = 'when the card is a 2, everyone else says "much obliged"'
HANDS = "6C 6D 9D 4H KS | 6H 9H 10C 10D QD | 6S 9S 3D 4D 5D"
TALK = (0, "talk", "")


@pytest.mark.parametrize("talking", ["banned", "free"])
@pytest.mark.parametrize("way", ["with it", "after it", "in the channel"])
@pytest.mark.parametrize("pause", [0, 20])
def test_a_phrase_that_was_missed_is_a_fault_with_a_later_card(talking, way, pause):
    t = table("6C 6D 9D 4H | 6H 9H 10C 10D", "5C", rules=[HAT], referee="always", talking=talking)
    t.play(0, "6C")
    t.wait(5 + pause)
    t.play(1, "6H")
    t.play(0, "6D", "hold my hat" * (way == "with it"))
    if way != "with it":
        t.say(0, "hold my hat", chat=way == "in the channel")
    assert t.verdict() == [(0, "speak", "hold my hat"), TALK]


def test_an_answer_that_was_missed_is_a_fault_at_a_later_card():
    t = table(rules=[OBLIGED], referee="always")
    t.play(0, "2H")
    t.say(1, "much obliged")
    t.wait(15)
    t.play(1, "6H")
    t.say(2, "much obliged")
    assert t.verdict() == [(2, "speak", "much obliged"), (2, "talk", "")]


def test_repeating_a_fresh_penalty_is_no_fault_though_another_card_has_come():
    t = table(HANDS, "5C", rules=[HAT], referee="always")
    t.play(0, "6C")
    t.wait(6)
    t.play(1, "6H")
    t.say(0, "hold my hat")
    assert t.verdict() == [(0, "speak", "hold my hat")]
    assert [[each.kind for each in entry.sequel] for entry in entries(t.events)] == [["penalty", "say"], []]


def test_a_card_that_went_back_excuses_no_words_with_the_draw_after_it():
    t = table(HANDS, rules=[HAT], referee="always")
    t.play(0, "6C")
    t.draw(0, "hold my hat")
    assert t.verdict() == [(0, "card", ""), TALK]


def test_a_corrected_message_is_no_free_guess():
    t = table(HANDS, rules=[HAT], referee="always")
    t.play(0, "4H")
    t.do(Say(0, "hold my hat", chat=True, corrected=True))
    assert t.verdict() == [TALK]


def test_a_corrected_message_may_keep_the_phrase_that_was_right():
    t = table("6C 6D | 6H 9H", "5C", rules=[HAT], referee="always")
    t.play(0, "6C")
    t.say(0, "hold my hat", chat=True)
    t.do(Say(0, "hold my hat, last card", chat=True, corrected=True))
    assert t.verdict() == []


@pytest.mark.parametrize("words", ["hold my hat", "right then, hold my hat"])
def test_where_chat_is_allowed_a_phrase_just_before_its_card_is_neither_fined_nor_counted(words):
    t = table(HANDS, "5C", rules=[HAT], referee="always", talking="free")
    t.say(0, words, chat=True)
    t.play(0, "6C")
    assert (t.verdict(), broken(t.round)) == ([], {})


@pytest.mark.parametrize(("referee", "talking"), [("helps", "banned"), ("helps", "free"), ("always", "free")])
@pytest.mark.parametrize(
    "words", ["hold my hat", "last card", "Mao", "four of hearts", "hearts", "have a very nice day", "40 percent"]
)
def test_the_referee_fines_a_phrase_that_is_not_due(referee, talking, words):
    rules = [HAT, 'when the card is a 9, say "{value} percent"']
    t = table(HANDS, rules=rules, referee=referee, talking=talking)
    t.play(0, "4H", words)
    assert t.verdict() == [TALK]


@pytest.mark.parametrize("talking", ["banned", "free"])
@pytest.mark.parametrize("words", ["lol", "I wish I had the ace of spades", "I hate hearts", "😂"])
def test_the_referee_that_helps_lets_chatter_with_a_card_pass(talking, words):
    t = table(HANDS, rules=[HAT], talking=talking)
    t.play(0, "4H")
    t.say(0, words, chat=True)
    t.say(1, "Mao is hard", chat=True)
    assert t.verdict() == []


@pytest.mark.parametrize("talking", ["banned", "free"])
def test_a_computers_needless_words_are_never_chatter(talking):
    t = table(HANDS, talking=talking)
    t.round.computers = (0, 1)
    t.play(0, "4H", "banana")
    assert t.verdict() == [TALK]


def test_an_author_is_nudged_about_their_phrase_on_the_wrong_card_once_its_grace_is_over():
    t = table(HANDS, rules=[(1, HAT)])
    t.play(0, "4H", "hold my hat")
    assert t.view(1).nudges == ()
    t.wait(5)
    t.do(t.view(1).nudges[0].move)
    assert t.verdict() == [TALK]


@pytest.mark.parametrize("referee", ["helps", "always"])
def test_a_computers_false_penalty_is_a_bad_call_at_once(referee):
    t = table(HANDS, referee=referee, talking="free")
    t.round.computers = (1, 2)
    t.accuse(1, t.play(0, "4H"), "speak", text="hold my hat")
    assert (t.verdict(), t.counts) == ([(1, "bad-call", "")], [4, 6, 5])


def test_a_computers_false_penalty_does_not_stand_on_account_of_chatter():
    t = table(HANDS)
    t.round.computers = (1, 2)
    t.accuse(1, t.play(0, "4H", "lol"), "speak", text="hold my hat")
    assert t.verdict() == [(1, "bad-call", "")]


def test_a_fault_that_another_penalty_pays_for_is_named_on_its_own_card():
    t = table("AC 6C 4H | 6H 9H", "5C", rules=[HAT])
    silent = t.play(0, "AC")
    t.wait(6)
    t.accuse(1, t.draw(0), "turn")
    t.wait(20)
    marked = [(each.about, each.text, each.number) for each in t.events if each.kind == "penalty"]
    assert marked == [(silent, "hold my hat", 0), (silent + 1, "", 1)]


@pytest.mark.parametrize("seed", range(6))
def test_beside_a_lone_person_every_card_with_the_wrong_words_is_marked(seed):
    party = dealt_party("expert easy normal", HAT, seed=seed).play_out(2)
    starts = [place for place, event in enumerate(party.events) if event.kind == "deal"]
    rounds = (party.events[start:end] for start, end in zip(starts, (*starts[1:], None), strict=True))
    plays = [entry for events in rounds for entry in entries(events) if entry.deed.kind == "play"]
    wrong = [entry for entry in plays if ("hold my hat" in entry.deed.text) != (entry.deed.card.suit == "C")]
    assert wrong
    for deed, _, sequel in wrong:
        assert any((each.kind, each.seat) == ("penalty", deed.seat) for each in sequel), deed


@pytest.mark.parametrize("seed", range(8))
def test_a_move_is_fined_exactly_if_its_words_were_wrong(seed):
    dice = Random(seed)
    options = Options(referee=dice.choice(("helps", "always")), talking=dice.choice(("banned", "free")), delay="off")
    t, wrong = Table(deal(options, in_force(HAT)[-1:], 3, 0, seed)), []
    while len(t.round.hands[seat := awaited(t.round)]) > 1 and t.round.moves < 60:
        right, words = perfect.perfect_move(t.round, seat), dice.choice(("", "hold my hat"))
        act = t.play(seat, right.card, words) if isinstance(right, Play) else t.draw(seat, words)
        wrong += [act] * (words != right.words)
        t.wait(dice.choice((3, 6, 12)))
    t.wait(20)
    assert wrong and [each.about for each in t.events if each.kind == "penalty"] == wrong


@pytest.mark.parametrize("referee", ["helps", "on_appeal", "always", "never"])
def test_under_a_dictator_neither_the_referee_nor_the_timer_gives_a_card(referee):
    t = table(HANDS, "5C", rules=[HAT], variant="dictator", dictator=2, referee=referee, delay=30)
    t.play(0, "9D")
    t.play(0, "6C", "lol")
    t.draw(0)
    assert (t.verdict(), t.round.delays) == ([], 2)


@pytest.mark.parametrize(
    ("hand", "name", "fault"), [("2H", "2H", (0, "speak", "Mao")), ("2C 3C", "2C", (0, "card", ""))]
)
def test_a_dictator_is_nudged_about_every_base_rule(hand, name, fault):
    t = table(f"{hand} | 6H 9H", variant="dictator", dictator=1)
    t.play(0, name)
    t.wait(6)
    t.do(t.view(1).nudges[0].move)
    assert (t.verdict(), t.round.over) == ([fault], False)


def test_a_win_without_mao_stands_if_the_dictator_lets_it():
    t = table("2H | 6H 9H", variant="dictator", dictator=1)
    t.play(0, "2H")
    assert (t.verdict(), t.round.over) == ([], True)


def test_the_referee_stands_in_for_a_dictator_who_is_away():
    t = table(HANDS, variant="dictator", dictator=2)
    t.do(SetAbsent(2, True))
    t.play(0, "9D")
    assert t.verdict() == [(0, "card", "")]


def slow(hands=HANDS, **options):
    return table(hands, **{"grace": 0, "stand_in": 86_400, **options})


@pytest.mark.parametrize("referee", ["helps", "on_appeal", "always"])
@pytest.mark.parametrize("fault", ["card", "turn", "speak", "talk", "rule", "other"])
@pytest.mark.parametrize("grace", [0, 5])
def test_at_a_slow_table_a_false_penalty_falls_on_the_accuser_without_an_appeal(referee, fault, grace):
    t = slow(referee=referee, grace=grace, rules=["when a player gets a penalty, draw 1"])
    t.accuse(1, t.play(0, "4H"), fault, text="rude")
    assert (t.verdict(), t.counts[0]) == ([(1, "bad-call", "")], 4)


def test_at_a_slow_table_a_true_penalty_stands_and_needs_no_appeal():
    t = slow(top="5C", referee="on_appeal", rules=[(1, HAT)])
    played = t.play(0, "6C")
    t.wait(3600)
    t.accuse(1, played, "speak")
    assert (t.penalties, t.why_not(Appeal(0))) == ([(0, "speak", "hold my hat")], "nothing-to-appeal")


def test_at_a_slow_table_a_penalty_for_another_fault_does_not_mark_a_good_card():
    t = slow(referee="on_appeal")
    t.play(0, "9D")
    t.accuse(1, t.play(0, "4H"), "card")
    assert [(entry.deed.kind, entry.sequel) for entry in entries(t.events)][1:] == [("play", []), ("penalty", [])]


def test_at_a_slow_table_a_false_penalty_does_not_stop_a_win():
    t = slow("2H | 6H 9H", referee="always")
    t.accuse(1, t.play(0, "2H", "Mao"), "card")
    t.do(CloseDrawer(0, t.round.drawers[0].act))
    t.wait(5)
    assert t.round.places == (0,)


@pytest.mark.parametrize(
    ("options", "rule"), [({"referee": "never"}, None), ({"voice": True}, None), ({"referee": "always"}, 10)]
)
def test_at_a_slow_table_penalties_that_nobody_can_check_do_not_pile_up_on_a_sleeper(options, rule):
    t = slow(rules=[(1, None)], **options)
    t.play(0, "4H")
    t.play(1, "6H")
    for _ in range(10):
        for act in range(t.round.act_count + 1):
            for fault in ("rule", "delay"):
                if t.why_not(move := Accuse(1, act, fault, rule=rule, accused=0)) is None:
                    t.do(move)
        t.wait(60)
    assert t.counts[0] == 5
