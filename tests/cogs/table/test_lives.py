"""Whatever people do, nobody gains by ending or leaving a game, and every account of a result is the same."""

import itertools
import re
from collections import Counter

from cogs.info.screens.stats import match_chart
from cogs.table.screens.current import board
from cogs.ui.i18n import Words
from cogs.ui.style import Style
from engine.base.events import Refused
from engine.table.forgetting import Forget
from engine.table.hosting import Abandon, open_table
from engine.table.results import standings
from engine.table.state import Player
from engine.table.view import view
from storage import forgetting
from storage.connection import connect
from storage.tables import Tables
from storage.tables.records import players_of
from tests.engine.table.lives import PEOPLE, RULES, acts
from tests.limits import walk
from tests.storage.contents import all_tallies
from tests.wording import msg, shows

LIVES = 18
STYLE = Style(Words("en"))
NAME = r"P\d[abc]"
ROUND_WON, MATCH_WON = msg("round-won", name=re.compile(NAME)), msg("match-won", names=re.compile(NAME), count=1)


def text_of(screen):
    return "\n".join(each["content"] for each in walk(screen.payload()) if each["type"] == 10)


def named(message, text):
    return [name for values in message.find_all(text) for name in values.values()]


def firsts(step):
    return [] if step.table.void else [each.seat for each in step.result if each.place == 1]


def check_that_nothing_unplayed_is_won(before, step):
    """A win needs a last card, or three turns for everyone."""
    went_out = any(event.kind in ("out", "win", "blocked") for event in step.events) or before.game.round.places
    if firsts(step) and not (went_out or step.table.phase == "closed"):
        assert all(player.turns >= 3 for player in step.table.players[: before.in_round])
    for each in step.result:
        if step.table.players[each.seat].walked_out and each.seat not in before.game.round.places and not went_out:
            assert each.counts and each.place == max(other.place for other in step.result) > 1


def ahead_of(table, person):
    """None if they have no place."""
    places = {each.player.id: each.place for each in standings(table)}
    return {other for other, place in places.items() if place < places[person]} if person in places else None


def check_that_the_author_has_not_gained(before, step, author):
    seat, after = before.find(author), step.table
    was, now = ahead_of(before, author), ahead_of(after, author)
    void = bool(step.result) and after.void
    if was is not None and now is not None and before.dealt == after.dealt and not void:
        if before.phase == "playing" and seat in before.game.round.places:
            return  # They have gone out, and their points were still to be booked.
        assert was <= now
    winners = [{each.player.id for each in standings(table) if each.won} for table in (before, after)]
    assert author in winners[0] or author not in winners[1]


def check_that_the_accounts_agree(step):
    table = step.table
    text, placings = text_of(board(view(table, None), STYLE)), standings(table)
    sheet = re.findall(rf"(?m)^\*\*({NAME})\*\*.*? · (-?\d+) ", text)
    assert sheet == [(each.player.name, str(each.player.score)) for each in placings if each.player.name]
    if step.result:
        first = [table.players[seat].name for seat in firsts(step)]
        assert named(ROUND_WON, text) == (list(filter(None, first)) if len(first) == 1 else [])
    if step.ended_match and len(placings[0].player.totals) > 1:
        assert re.findall(rf"({NAME}) · (-?\d+) ", text_of(match_chart(placings, b"", STYLE))) == sheet
        assert all(each.player.totals[-1] == each.player.score for each in placings if each.player.totals)
        for winner in named(MATCH_WON, text):
            assert winner == sheet[0][0]
            line = re.search(rf"(?m)^\*\*{winner}.*", text)[0]
            assert not (shows(line, "status-left") or shows(line, "status-gave-up")) or placings[0].player.ousted


async def wins_in_the_stats(db):
    tallies = await all_tallies(db, 1)
    return +Counter({person: sum(each.wins for each in tallies if each.player == person) for person in PEOPLE})


async def live_one_life(db, seed, seen):
    wins = await wins_in_the_stats(db)
    seeds = itertools.count(seed * 10_000).__next__
    tables, rules = Tables(db, seeds), RULES[seed % len(RULES)]
    live = await tables.open(open_table(seed + 1, 1, seed, Player(id=PEOPLE[0], name="P0a"), rules, "en", "french"))
    for count, (move, author) in enumerate(itertools.islice(acts(seed, lambda: live.table), 150)):  # noqa: B023
        before = live.table
        if before.phase == "closed":
            return
        if live.saved_version == before.version:
            saved = before
        if count % 40 == 39:  # A restart. Clocks that ran out unseen since the last save will run again.
            tables = Tables(db, seeds)
            live = await tables.get(before.id)
            assert live.table == saved
            before = saved
        rated = {(each.game, each.player): each.rating for each in await all_tallies(db, 1)} if author else {}
        try:
            step = await tables.apply(live, move)
        except Refused:
            continue
        if author:
            check_that_the_author_has_not_gained(before, step, author)
        if step.table.phase == "between" and not step.table.put_away and (step.result or step.ended_match or author):
            check_that_the_accounts_agree(step)
        if step.result:
            check_that_nothing_unplayed_is_won(before, step)
            dealt_in = await players_of(db, before.id, before.dealt)
            first = [dealt_in[seat].id for seat in firsts(step)]
            wins.update(first if len(first) == 1 and first[0] in PEOPLE else ())
            tallies, game = await all_tallies(db, 1), before.game.kind
            assert await wins_in_the_stats(db) == wins
            # A last card that was already down may come to stand with this move, as fewer are left to fault it.
            played_out = any(event.kind == "win" for event in step.events)
            if author and before.find(author) not in before.game.round.places and not played_out:
                own = [each.rating for each in tallies if (each.game, each.player) == (game, author)]
                assert all(rating <= rated.get((game, author), 1000) for rating in own)
            still_in = before.game.round.still_in()
            quiet = {before.players[seat].id for seat in still_in if step.table.players[seat].left_behind}
            assert len(first) > 1 or not quiet & set(first)
            seen[type(move).__name__] += 1
        if isinstance(move, Forget):
            await forgetting.forget(db, lambda _: tables, author)  # noqa: B023
            del wins[author]
        seen["match"] += step.ended_match
    if live.table.phase != "closed":
        await tables.apply(live, Abandon())


async def test_nobody_gains_by_ending_or_leaving_and_all_accounts_agree(tmp_path):
    db, seen = await connect(str(tmp_path / "lives.db")), Counter()
    try:
        for seed in range(LIVES):
            try:
                await live_one_life(db, seed, seen)
            except AssertionError as error:
                error.add_note(f"seed {seed}")
                raise
    finally:
        await db.close()
    assert {"Leave", "Stop", "Forget", "PlayCard", "Automatic", "match"} <= set(+seen)
