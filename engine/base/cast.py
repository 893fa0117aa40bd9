"""Who the computer players are.

A computer's id decides its persona, so whatever stores an id, in any release, also knows who that was.
"""

from collections.abc import Collection
from itertools import count
from typing import NamedTuple

from engine.base.cards import shuffled
from engine.base.events import Temperament


class Persona(NamedTuple):
    name: str  # The same in every language. Players type it, and it must fit beside a card on a phone.
    face: str
    temperament: Temperament


# In the order of their ids, from -1 down. The ids are stored, so never reorder these.
CAST = (
    Persona("Volt", "🐯", "bold"),
    Persona("Tofu", "🐼", "careful"),
    Persona("Fizz", "🦊", "mischievous"),
    Persona("Byte", "🦉", "strict"),
    Persona("Yeti", "🐻", "bold"),
    Persona("Kiwi", "🐨", "careful"),
    Persona("Blip", "🐵", "mischievous"),
    Persona("Flux", "🐺", "strict"),
    Persona("Zap", "🦈", "bold"),
    Persona("Iglu", "🐧", "careful"),
    Persona("Ufo", "👽", "mischievous"),
    Persona("Ohm", "🧐", "strict"),
)


def persona_of(computer: int) -> Persona:
    """Those who leave keep their seats until the next deal, so a table can run out of personas. They then repeat.

    >>> persona_of(-2).name, persona_of(-14).name
    ('Tofu', 'Tofu 2')
    """
    lap, place = divmod(-computer - 1, len(CAST))
    return CAST[place]._replace(name=f"{CAST[place].name} {lap + 1}") if lap else CAST[place]


def draw_computer(taken: Collection[int], names: Collection[str], seed: int) -> int:
    """An id that is not taken. If it can be, its name is new among these, and so is its temperament."""
    spoken = {name.casefold() for name in names}
    tempers = [each.temperament for each in CAST if each.name.casefold() in spoken]

    def likeness(computer: int) -> tuple[bool, int]:
        name, _, temperament = persona_of(computer)
        return name.casefold() in spoken, tempers.count(temperament)

    free = [id for id in shuffled(range(-len(CAST), 0), seed, shuffle=-2) if id not in taken]
    return min(free, key=likeness) if free else next(id for id in count(-1, -1) if id not in taken)
