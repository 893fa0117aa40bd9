"""What the computer players say between rounds."""

from cogs.ui.common import player_with
from cogs.ui.style import Style
from engine.base.cast import persona_of
from engine.table.view import TableView


def remarks(table: TableView, style: Style) -> list[str]:
    """The face and the quote's bar set them apart from words that were said in play."""
    return [
        style.words(
            "remark",
            face=persona_of(speaker.id).face,
            name=style.name(speaker),
            line=style.words(f"remark-{each.temperament}-{each.occasion}-{each.line + 1}"),
        )
        for each in table.remarks
        if (speaker := player_with(table, each.speaker))
    ]
