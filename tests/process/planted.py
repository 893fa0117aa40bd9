"""The bot with a fault planted in it. Run it through the fake Discord: planted.py FAULT"""

import asyncio
import sys
from pathlib import Path

FOR_THE_SOAK = ("late-save", "no-counter")


def save_late():
    """A move is shown at once, and saved five seconds later."""
    from storage.db.sqlite import SQLite

    write = SQLite.write

    async def write_moves_late(db, *statements):
        if any(statement.must_change for statement in statements):
            asyncio.get_running_loop().call_later(5, lambda: asyncio.ensure_future(write(db, *statements)))
        else:
            await write(db, *statements)

    SQLite.write = write_moves_late


def ignore_counters():
    """A doubled or stale tap counts whenever it is legal."""
    from engine.mao.evening import play as mao
    from engine.maumau import play as maumau
    from engine.table import moves

    mao.dealt_seat = maumau.dealt_seat = lambda table, player, counter=None: moves.dealt_seat(table, player)


def never_close():
    from storage.db.sqlite import SQLite

    SQLite.close = lambda db: asyncio.Event().wait()


if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).parents[2])
    from cli import main

    {"late-save": save_late, "no-counter": ignore_counters, "endless-close": never_close}[sys.argv[1]]()
    sys.exit(main([]))
