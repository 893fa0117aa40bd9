"""Two whole rounds as they are dealt, from `/maumau start` to the reveal."""

from cogs.ui.kit.i18n import Words
from cogs.ui.kit.style import Look
from engine.mao.moves import Play
from engine.mao.trials.perfect import perfect_move
from tests.cogs.mao.editing import fill, press
from tests.cogs.mao.playing import lay, penalise

LOOK = Look(Words("en"))


def next_move(club, people):
    """The test peeks at the rules, as a regular would know them."""
    return people[club.round.turn], perfect_move(club.round, club.round.turn)


async def make(club, person, move):
    if isinstance(move, Play):
        await lay(person, LOOK.card(move.card), move.words)
    else:
        await lay(person, "Draw")
    if club.round.win:
        await club.wait(31)


async def test_an_evening_of_two_rounds_with_a_secret_rule_a_penalty_and_an_appeal(club):
    people = await club.sit("Ann", "Bo", game="mao")
    while club.table.phase == "playing":
        await make(club, *next_move(club, people))
    assert "🟥" not in str(club.sent)
    winner = people[club.round.places[0]]
    (loser,) = (person for person in people if person is not winner)
    assert f"{winner.name} wins the round" in club.board.text

    await winner.tap("Add a rule")
    await fill(winner, "Type it", 'when the card is red, say "lovely"')
    await press(winner, "Keep it")
    for person in people:
        await person.tap("Next round")
    assert "1 secret rule" in club.board.text

    while True:
        person, move = next_move(club, people)
        if person is loser and move.words == "lovely":
            break
        await make(club, person, move)
    await lay(loser, LOOK.card(move.card))
    held = len(club.round.hands[move.seat])
    await penalise(winner, "Failure to speak")
    await club.wait(10)
    assert "said nothing: failure to say “lovely”" in club.board.text
    await loser.tap("Appeal")
    assert "the penalty stands" in club.board.text
    assert len(club.round.hands[move.seat]) == held + 2

    while club.table.phase == "playing":
        await make(club, *next_move(club, people))
    for person in people:
        await person.slash("stop")
        await person.tap("End and reveal")
    assert f'say "lovely"\n-# broken once, by {loser.name}' in club.board.text
