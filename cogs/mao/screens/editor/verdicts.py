"""What speaks against a draft: the table or the trial that refused a rule, or the evidence against a guess."""

from cogs.mao.screens.editor.context import as_deed
from cogs.ui.components import lines, small
from cogs.ui.style import Style
from engine.mao.rules.builder import Advice
from engine.mao.rules.builder.evidence import Objection

_CARDS_BEFORE = 3


def refusal(style: Style, advice: Advice | None, tries: int) -> str:
    words = style.words
    told = [f"⚠️ {words('editor-failed')}"]
    if advice:
        cause, card, number, remedy = advice
        told[0] += " " + words(f"cause-{cause}", card=style.card(card) if card else "", count=number)
        if remedy:
            rank = style.rank(remedy.number) if remedy.kind == "not-on-rank" else ""
            told.append(words("remedy", change=words(f"remedy-{remedy.kind}", count=remedy.number, rank=rank)))
        else:
            told.append(words("advice", cause=cause))
    return lines((*told, small(words("editor-tries", tries=tries))))


def unfit(style: Style, reason: str) -> str:
    return f"⚠️ {style.words(f'unfit-{reason}')}"


def objection(style: Style, found: Objection, *, fitting: bool) -> str:
    words, top = style.words, style.card(found.line[-1])
    card = style.card(found.card) if found.card else ""
    line = "…\u00a0" * (len(found.line) > _CARDS_BEFORE) + " → ".join(map(style.card, found.line[-_CARDS_BEFORE:]))
    deed = words("example-play" if card else "example-draw", card=card, top=top)
    gesture = as_deed(style, found.words)
    key = f"objection-{found.kind}-gesture" if gesture else f"objection-{found.kind}"
    seen = words(key, card=card, top=top, line=line, deed=deed, words=gesture or style.quote(found.words))
    if not found.contradicts:
        return f"💡 {seen}"
    return lines((f"⚠️ {seen}", small(words("puzzle-unread" if fitting else "objection-guess-is-left"))))
