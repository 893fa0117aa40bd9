"""What someone typed into a form that was refused, so that the form can open with it again."""

from cachetools import LRUCache

_MOST_PEOPLE, _MOST_FOR_EACH = 500, 3

Fields = dict[str, str]


class FormCache:
    """Holds each person's latest forms, in memory only. A `place` is the table or server that a form is about."""

    def __init__(self) -> None:
        self._typed: LRUCache[int, LRUCache[int, Fields]] = LRUCache(_MOST_PEOPLE)

    def keep(self, person: int, place: int, fields: Fields) -> None:
        self._typed.setdefault(person, LRUCache(_MOST_FOR_EACH))[place] = fields

    def of(self, person: int, place: int) -> Fields:
        return self._typed[person].get(place, {}) if person in self._typed else {}

    def drop(self, person: int, place: int, fields: Fields) -> None:
        """Forget these fields, unless the person has sent others since."""
        if fields and self.of(person, place) == fields:
            del self._typed[person][place]
