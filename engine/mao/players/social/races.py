"""Which cases speak for and against a race. Unlike words that are owed, its answer may be left out."""

from collections import Counter
from collections.abc import Iterable, Sequence

from engine.mao.players.induction import Evidence
from engine.mao.players.memory import Marked, SeenDeed


def answers_in(family: list[Marked]) -> list[Marked]:
    """The marks that belong to a race. If another rule demands the same words, only those of decided races do."""
    decided = {place for place, mark in family if mark.is_placing}
    is_owed_too = any(mark.standing == "due" for _, mark in family)
    return [each for each in family if each.place in decided or not is_owed_too] if decided else []


def evidence(
    cases: Sequence[SeenDeed], answers: list[Marked], settled: int, own: int | None, *, last: bool
) -> Evidence:
    """`settled` are the deeds of the right kind to which no more answers can come, and `own` is the computer's seat."""
    proofs = _places(place for place, mark in answers if mark.is_placing)
    racers = [each for each in answers if each.mark.seat != cases[each.place].sight.deed.seat]
    wrong = _places(place for place, mark in racers if mark.standing == "wrong") & ~proofs
    # Answers often come after the next move, so one that may be for several deeds shows nothing.
    deeds = Counter(mark for _, mark in racers)
    answered = _places(place for place, mark in racers if deeds[mark] == 1 and mark.seat != own)
    # Those who only guess at the rule may answer anything, so a tie counts only if nobody was silent.
    spoke = Counter(place for place, _ in {(place, mark.seat) for place, mark in racers})
    by_all = _places(at for at, count in spoke.items() if count + len(cases[at].unclear) >= cases[at].sight.players - 1)
    # Whoever is silent comes last, which the table is told, unless the round has been won.
    told = settled & _places(at for at, case in enumerate(cases) if case.sight.deed.hand > 1 and not case.unclear)
    disproofs = wrong | (told & ~_places(place for place, _ in answers) if last else 0)
    return Evidence(proofs, answered & by_all & ~proofs & ~wrong, told & ~(by_all | proofs | disproofs), disproofs)


def _places(places: Iterable[int]) -> int:
    return sum({1 << each for each in places})
