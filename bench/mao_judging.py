"""What judging one play under 40 rules costs late in a 5,000-move evening, as a ratio to its cost early on.

    python -m bench.mao_judging

Four players who know every rule play round after round. The plays among the first and the last 500 moves are kept,
and then timed in turns, so that a busy machine slows both alike. The exit status is 1 if a ratio is over 2.
"""

import argparse
from collections.abc import Callable, Iterator
from itertools import count, islice
from time import process_time

from pydantic import TypeAdapter

from bench.perfect import perfect_move, words_due
from engine.mao.options import MAX_RULES, Options
from engine.mao.round import turns
from engine.mao.round.clocks import waits
from engine.mao.round.moves import Draw, Play, Say
from engine.mao.round.reducer import apply, deal
from engine.mao.round.state import NOTHING_HEARD, InForce, MaoRound
from engine.mao.rules import BASE_RULES, invent
from engine.mao.trials.trial import playable

PLAYERS, MOVES, SAMPLE, PASSES, LIMIT = 4, 5000, 500, 7, 2
OPTIONS = Options(delay="off")
SAVED = TypeAdapter(MaoRound)

Position = tuple[MaoRound, Play, bytes]


def accepted_rules(seed: int) -> tuple[InForce, ...]:
    rules = BASE_RULES
    candidates = (invent(each, "en", "classic") for each in count(seed * 1000))
    while len(rules) < len(BASE_RULES) + MAX_RULES:
        if (rule := next(candidates)) not in rules and playable((*rules, rule), OPTIONS, PLAYERS, seed):
            rules += (rule,)
    return tuple(InForce(n, rule, None, "base" if rule in BASE_RULES else "added") for n, rule in enumerate(rules, 1))


def evening(rules: tuple[InForce, ...], seed: int) -> Iterator[tuple[MaoRound, Play | Draw]]:
    """Yield each move with the state that it is made in. The graces of the last three moves are still open."""
    heard = NOTHING_HEARD
    for number in count():
        round = deal(OPTIONS, rules, PLAYERS, number % PLAYERS, seed + number, heard=heard)
        while not round.over:
            if (due := waits(round)) and (round.win or len(due) > 3):
                round, _ = apply(round, due[0].move)
                continue
            move = perfect_move(round, round.turn)
            yield round, move
            round, _ = apply(round, move)
            for seat in round.seats:
                if words := words_due(round, seat):
                    round, _ = apply(round, Say(seat, words))
        heard = round.heard


def judge(round: MaoRound, play: Play, saved: bytes) -> object:
    return round.book.judge(round.memory, turns.deed(round, play.seat, play.card))


def make(round: MaoRound, play: Play, saved: bytes) -> object:
    return apply(round, play)


def load_make_and_save(round: MaoRound, play: Play, saved: bytes) -> object:
    return SAVED.dump_json(apply(SAVED.validate_json(saved), play)[0])


def microseconds(work: Callable[[MaoRound, Play, bytes], object], positions: list[Position]) -> float:
    start = process_time()
    for position in positions:
        work(*position)
    return (process_time() - start) / len(positions) * 1e6


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seed", type=int, default=1)
    seed = parser.parse_args().seed
    moves = list(islice(evening(accepted_rules(seed), seed), MOVES))
    early, late = (
        [(round, move, SAVED.dump_json(round)) for round, move in part if isinstance(move, Play)]
        for part in (moves[:SAMPLE], moves[-SAMPLE:])
    )
    print(f"{'one play':<22}{'early µs':>10}{'late µs':>10}{'ratio':>8}")
    ratios = []
    for name, work in (("rulebook alone", judge), ("apply", make), ("load, apply and save", load_make_and_save)):
        passes = [(microseconds(work, early), microseconds(work, late)) for _ in range(PASSES)]
        first, last = map(min, zip(*passes, strict=True))
        ratios.append(last / first)
        print(f"{name:<22}{first:>10.0f}{last:>10.0f}{last / first:>8.2f}")
    print("largest saved round, in bytes:", *(max(len(saved) for *_, saved in part) for part in (early, late)))
    return int(max(ratios) > LIMIT)


if __name__ == "__main__":
    raise SystemExit(main())
