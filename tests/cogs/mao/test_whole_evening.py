"""Two whole rounds as they are dealt, from `/maumau start` to the reveal."""

from bench.perfect import perfect_move
from cogs.ui.i18n import Words
from cogs.ui.style import Style
from cogs.ui.suits import TIE
from engine.mao.round.moves import Play
from tests.cogs.mao.editing import fill, press, told
from tests.cogs.mao.playing import appeal, failure_to_say, lay, penalise
from tests.wording import msg, shows

LOVELY = 'when the card is red, say "lovely"'


def label(card):
    return Style(Words("en")).card(card).replace(TIE, " ")


def next_move(harness, people):
    """The test peeks at the rules, as a regular would know them."""
    return people[harness.round.turn], perfect_move(harness.round, harness.round.turn)


async def make(harness, person, move):
    if isinstance(move, Play):
        await lay(person, label(move.card), move.words)
    else:
        await lay(person, "button-take")
    if harness.round.win:
        await harness.wait(31)


async def test_an_evening_of_two_rounds_with_a_secret_rule_a_penalty_and_an_appeal(harness):
    people = await harness.sit("Ann", "Bo", game="mao")
    while harness.table.phase == "playing":
        await make(harness, *next_move(harness, people))
    assert "🟥" not in str(harness.sent)
    winner = people[harness.round.places[0]]
    (loser,) = (person for person in people if person is not winner)
    assert shows(harness.board, "round-won", name=winner.name)

    await winner.tap("button-add-rule")
    await fill(winner, "editor-ask-sentence", LOVELY)
    await press(winner, "editor-keep")
    for person in people:
        await person.tap("button-next-round")
    assert shows(harness.board, "secret-rules", count=1)

    while True:
        person, move = next_move(harness, people)
        if person is loser and move.words == "lovely":
            break
        await make(harness, person, move)
    await lay(loser, label(move.card))
    held = len(harness.round.hands[move.seat])
    await penalise(winner, "charge-speak")
    await harness.wait(10)
    act = f"{loser.name}, {label(move.card)}, " + msg("quote-silent")
    assert shows(harness.board, "mao-penalty", act=act, fault=failure_to_say("lovely"))
    await appeal(loser)
    assert shows(harness.board, "mao-appeal-upheld")
    assert len(harness.round.hands[move.seat]) == held + 2

    while harness.table.phase == "playing":
        await make(harness, *next_move(harness, people))
    for person in people:
        await person.slash("stop")
        await person.tap("button-end")
    assert shows(harness.board, told(LOVELY) + "\n-# " + msg("reveal-broken", count=1, name=loser.name))
