"""How soon does a computer player learn gestures, races and picks? Run it with `python -m bench.mao_social_learning`.

It watches the table of `bench.mao_learning`. A rule is learnt if the computer ends up with one belief, which behaves
like the rule, and the moves are those after which that belief no longer changed. The last dozen rules cannot be learnt,
and it should believe nothing about them.
"""

import argparse
from statistics import median
from typing import NamedTuple

from bench.mao_learning import TABLES, Evening
from engine.base.events import Level
from engine.mao.players import brief, learn
from engine.mao.players.memory import ComputerMemory
from engine.mao.players.policy import TEMPERS
from engine.mao.rules import Rule, parse, read_back
from engine.mao.trials.guessing import behaves_like

OCCASIONS = (
    *(f"the card is {each}" for each in ("a 2", "a heart", "a queen", "a 6", "a face card", "a 10", "a club", "a 4")),
    "the card has the same rank as the top card",
    "the top card is a king",
    "the card is a 9",
    "the card is 1 away from the top card",
)
OUTCOMES = {
    "gestures": (
        'make the gesture "knock"',
        'the next player makes the gesture "stand up"',
        'everyone makes the gesture "bow"',
        'make the gesture "moonwalk"',
        'everyone else makes the gesture "clap"',
        'the previous player makes the gesture "salute"',
    ),
    "races": (
        'the last to make the gesture "slap" draws 2',
        'the last to say "snap" misses their next turn',
        'the first to say "mine" gets the card',
        'the first to make the gesture "wave" gets an extra turn',
        'the first to say "bingo" makes everyone else draw 1',
        'the first to say "gotcha" makes the player draw 2',
    ),
    "picks": (
        "a player of your choice draws 2",
        "a player of your choice misses their next turn",
        "swap hands with a player of your choice",
        "a player of your choice gets an extra turn",
    ),
    "others": (
        'name a new "dog"',
        'the player has the honour task "tell a joke"',
        'everyone names a new "city"',
        'the next player names a new "fruit"',
    ),
}


class Watched(NamedTuple):
    beliefs: list[Rule]
    settled: int  # The move at which they last changed.


def rules_of(kind: str) -> list[Rule]:
    outcomes = OUTCOMES[kind]
    return [parse(f"when {each}, {outcomes[at % len(outcomes)]}") for at, each in enumerate(OCCASIONS)]


def watched(rule: Rule, experts: tuple[int, ...], level: Level, moves: int, seed: int) -> Watched:
    evening, memory, found, made = Evening(rule, experts, seed), ComputerMemory(), Watched([], 0), 0
    for events in evening.moves():
        learn(memory, events, brief(evening.round, 0, ()), level)
        made += sum(each.kind in ("play", "draw") for each in events)
        if (beliefs := [each.rule for each in memory.beliefs]) != found.beliefs:
            found = Watched(beliefs, made)
        if made >= moves:
            break
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--level", choices=TEMPERS, default="hard")
    parser.add_argument("--table", choices=TABLES, default="mixed", help="two, all or none of them know the rule")
    parser.add_argument("--moves", type=int, default=250)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", choices=OUTCOMES)
    args = parser.parse_args()
    for kind in [args.only] if args.only else OUTCOMES:
        rules, moves, believed = rules_of(kind), [], 0
        for place, rule in enumerate(rules):
            beliefs, settled = watched(rule, TABLES[args.table], args.level, args.moves, 1000 * args.seed + place)
            believed += settled > 0
            if len(beliefs) == 1 and behaves_like(beliefs[0], rule, args.seed):
                moves.append(settled)
            elif beliefs or kind != "others":
                print(f"  {read_back(rule, 'en')}:", " | ".join(read_back(each, "en") for each in beliefs))
        if kind == "others":
            print(f"{kind}: a false belief at some time under {believed} of {len(rules)}")
        else:
            after = f", after a median of {median(moves):.0f} moves and at most {max(moves)}" if moves else ""
            print(f"{kind}: {len(moves)} of {len(rules)} learnt{after}", flush=True)


if __name__ == "__main__":
    main()
