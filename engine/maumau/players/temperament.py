"""How a temperament shows at Mau-Mau: as a liking for some plays, which each level weighs in its own way."""

from engine.base.events import Temperament
from engine.maumau.round.moves import Play, TurnMove
from engine.maumau.round.view import View


def likings(view: View, temperament: Temperament | None) -> list[bool]:
    """For each of the view's offers, whether it is to the player's taste."""
    return [temperament is not None and _likes(view, move, temperament) for move in view.offers]


def _likes(view: View, move: TurnMove, temperament: Temperament) -> bool:
    if not isinstance(move, Play):
        return False
    table = view.rules.card_table
    attacks = table.of[move.card].draw > 0 or table.of[move.card].turn == "skip"
    follows_suit = (move.wish or move.card.suit) == (view.wish or view.top.suit)
    match temperament:
        case "bold":
            return attacks
        case "careful":
            return not attacks and move.card not in table.wild_or_wishing
        case "mischievous":
            return not follows_suit
        case "strict":
            return follows_suit and move.card not in table.wild_or_wishing
