"""Runs the real bot under load, and prints Markdown tables. Needs Linux and the extra `test`."""

import argparse
import asyncio
import os
import resource
import time

from bench.load.measuring import QUICK, Size
from bench.load.scenarios import SCENARIOS


async def _report(name: str, size: Size) -> None:
    started, busy = time.monotonic(), os.getloadavg()[0]
    print(f"## {name}\n\n| What | Measured | Target |\n|---|---|---|", flush=True)
    async for row in SCENARIOS[name](size):
        print(f"| {row.what} | {row.value} | {row.target}{'' if row.met else ' **missed**'} |")
    print(f"\nIt took {time.monotonic() - started:.0f} s. The load average before it was {busy:.1f}.\n", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.load", description=__doc__)
    parser.add_argument("--only", choices=SCENARIOS, action="append", help="run this scenario; may be repeated")
    parser.add_argument("--quick", action="store_true", help="a tiny run, whose figures mean nothing")
    parser.add_argument("--laps", type=int, default=Size().laps, help="how often compared sides take turns")
    parser.add_argument("--tables", type=int, default=Size().tables, help="of Mau-Mau; take fewer on a slow machine")
    arguments = parser.parse_args()
    size = QUICK if arguments.quick else Size(laps=arguments.laps, tables=arguments.tables)
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))  # Each request under way takes a socket.
    for name in arguments.only or SCENARIOS:
        asyncio.run(_report(name, size))


if __name__ == "__main__":
    main()
