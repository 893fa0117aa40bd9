import asyncio
import random

from storage import invitations
from tests.storage.playing import ANN, BO, VENUE

HOUR, DAY, START = 3600, 86_400, 1_800_000_000


def most_within(times, seconds):
    return max((sum(start <= each < start + seconds for each in times) for start in times), default=0)


async def test_however_people_invite_nobody_is_pinged_past_the_limits(db):
    chance, now, sent = random.Random(1), START, []
    for _ in range(250):
        now += chance.choice([1, 60, 2000])
        sender, person = chance.randrange(1, 6), chance.choice([ANN, BO])
        if await invitations.book(db, sender, person, now):
            sent.append((sender, person, now))
        if chance.random() < 0.1:
            await db.write(invitations.pruning(now))
    to_ann = [when for _, person, when in sent if person == ANN]
    pairs = [[when for by, to, when in sent if (by, to) == (sender, ANN)] for sender in range(1, 6)]
    assert (most_within(to_ann, HOUR), most_within(to_ann, DAY)) == (3, 6)
    assert [max(most_within(times, seconds) for times in pairs) for seconds in (HOUR, DAY)] == [1, 2]


async def test_one_person_pings_only_so_many_others(db):
    assert sum([await invitations.book(db, ANN, person, START) for person in range(1, 20)]) == 15


async def test_a_subscriber_is_told_once_an_hour_over_all_servers_and_the_longest_untold_come_first(db):
    for person in range(1, 26):
        await invitations.subscribe(db, VENUE, "mao", person, True)
    await invitations.subscribe(db, VENUE + 1, "maumau", 2, True)
    first = await invitations.book_subscribers(db, VENUE, "mao", ANN, set(range(22, 26)) | {1}, START)
    assert sorted(first) == list(range(2, 22))
    assert await invitations.book_subscribers(db, VENUE + 1, "maumau", BO, (), START + HOUR - 1) == []
    second = await invitations.book_subscribers(db, VENUE, "mao", ANN, (), START + HOUR)
    assert len(second) == 20 and sorted(second[:5]) == [1, 22, 23, 24, 25]


async def test_only_four_of_a_hosts_tables_a_day_are_announced(db):
    await invitations.subscribe(db, VENUE, "mao", BO, True)
    told = [await invitations.book_subscribers(db, VENUE, "mao", ANN, (), START + hour * HOUR) for hour in range(6)]
    assert told == [[BO]] * 4 + [[]] * 2


async def test_two_tables_at_once_tell_a_subscriber_once(db):
    await invitations.subscribe(db, VENUE, "mao", BO, True)
    told = await asyncio.gather(*(invitations.book_subscribers(db, VENUE, "mao", host, (), START) for host in (1, 2)))
    assert sorted(told) == [[], [BO]]
