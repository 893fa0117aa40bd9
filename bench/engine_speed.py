"""Random play through `apply`, beside RLCard's UNO, in moves per second of CPU time.

    pip install --target build/rlcard rlcard==1.2.0
    PYTHONPATH=build/rlcard python -m bench.engine_speed

Both sides list the legal moves, pick one at random and make it, and draw only when nothing fits.
They take turns in short slices, so that a busy machine slows both alike.
"""

import argparse
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from time import process_time

from rlcard.games.uno.game import UnoGame

from engine.maumau.players.heuristics import with_call
from engine.maumau.round.legality import legal_moves
from engine.maumau.round.reducer import apply, deal
from engine.maumau.settings.presets import PRESETS

RULES = PRESETS["standard"]
ROUNDS_PER_SLICE = 200


@dataclass
class Side:
    name: str
    deal: Callable[[int], object]
    play_out: Callable[[object, Random], int]
    moves: int = 0
    dealing: float = 0.0
    playing: float = 0.0

    def run(self, seeds: range, rng: Random) -> None:
        start = process_time()
        rounds = [self.deal(seed) for seed in seeds]
        dealt = process_time()
        self.moves += sum(self.play_out(round, rng) for round in rounds)
        self.dealing += dealt - start
        self.playing += process_time() - dealt

    def rates(self) -> tuple[float, float]:
        return self.moves / self.playing, self.moves / (self.dealing + self.playing)


def deal_maumau(seed):
    return deal(RULES, 2, seed % 2, seed)


def play_maumau(round, rng):
    while not round.over:
        offers = legal_moves(round)
        move = rng.choice(offers[:-1] or offers)  # Under `standard`, the last offer is to draw or to pass.
        round, _ = apply(round, with_call(move, RULES, len(round.hands[move.seat])))
    return round.moves


def play_uno(dealt, rng):
    game, state = dealt
    moves = 0
    while not game.is_over():
        state, _ = game.step(rng.choice(state["legal_actions"]))
        moves += 1
    return moves


def uno_dealer():
    """Building and seeding an UnoGame is slow and no part of a deal, so each slice reuses the same ones."""
    games = [UnoGame() for _ in range(ROUNDS_PER_SLICE)]
    for seed, game in enumerate(games):
        game.np_random.seed(seed)

    def deal_uno(seed):
        game = games[seed % ROUNDS_PER_SLICE]
        return game, game.init_game()[0]

    return deal_uno


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rounds", type=int, default=20_000)
    rounds = parser.parse_args().rounds
    ours, theirs = Side("maumau", deal_maumau, play_maumau), Side("RLCard UNO", uno_dealer(), play_uno)
    rng = Random(1)
    for first in range(0, rounds, ROUNDS_PER_SLICE):
        for side in ours, theirs:
            side.run(range(first, min(first + ROUNDS_PER_SLICE, rounds)), rng)
    print(f"{'moves a second':14} {'play alone':>12} {'with the deal':>14} {'moves':>10}")
    for side in ours, theirs:
        print("{:14} {:12,.0f} {:14,.0f} {:10,}".format(side.name, *side.rates(), side.moves))
    ratios = (mine / other for mine, other in zip(ours.rates(), theirs.rates(), strict=True))
    print("{:14} {:12.2f} {:14.2f}".format("ratio", *ratios))


if __name__ == "__main__":
    main()
