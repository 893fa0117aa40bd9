"""Walking Discord's component trees."""

from collections.abc import Iterable, Iterator

from tests.fake_discord.model import Json

ROW, BUTTON, STRING_SELECT, TEXT_INPUT, USER_SELECT = 1, 2, 3, 4, 5
TEXT_DISPLAY, CONTAINER, LABEL, RADIO_GROUP, CHECKBOX = 10, 17, 18, 21, 23
SELECTS = frozenset({3, 5, 6, 7, 8})


def walk(components: Iterable[Json] | None) -> Iterator[Json]:
    """Every component, depth first, in reading order."""
    for component in components or ():
        yield component
        if "components" in component:
            yield from walk(component["components"])
        for key in ("accessory", "component"):
            if key in component:
                yield from walk([component[key]])


def assign_ids(components: list[Json]) -> None:
    """Number the components that came without an `id`, as Discord does."""
    flat = list(walk(components))
    taken = {c["id"] for c in flat if c.get("id")}
    free = (n for n in range(1, len(flat) + 1) if n not in taken)
    for component in flat:
        if not component.get("id"):
            component["id"] = next(free)
