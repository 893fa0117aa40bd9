"""Who may read the sentences in a game's settings. They go wherever the rules are copied: tables, channels, presets."""

from cogs.core.services import Services
from engine.settings.model import GameSettings
from engine.table.settings import is_fresh
from engine.table.state import Table
from storage import authors


async def readers_of(services: Services, venue: int, rules: GameSettings) -> frozenset[int]:
    """Empty if the rules are nobody's secret, as the operator's are."""
    sentences = rules.sentences
    if not sentences or sentences in (each.sentences for each in services.settings.presets.values()):
        return frozenset()
    return await authors.readers_of(services.db, venue, sentences)


async def readable(services: Services, venue: int, person: int, rules: GameSettings) -> GameSettings:
    """A channel's or a preset's rules, without sentences that the person may not read."""
    readers = await readers_of(services, venue, rules)
    return rules.without_sentences(rules.sentences) if readers and person not in readers else rules


async def readable_at(services: Services, table: Table, person: int) -> GameSettings:
    """Likewise for a table. It gives sentences out only before its first deal, and nobody's only to its host."""
    rules = table.game.rules
    if is_fresh(table) and person in (await readers_of(services, table.venue, rules) or {table.host}):
        return rules
    return rules.without_sentences(rules.sentences)
