"""The screens of the rule editor. Only the person who is writing sees them."""

from collections.abc import Mapping

from cogs.ui.kit.components import Button, Colour, Menu, Option, Screen, Style, clip, lines, row, screen, small
from cogs.ui.kit.escape import one_line
from cogs.ui.kit.ids import component_id
from cogs.ui.kit.style import Look
from cogs.ui.mao.editor import examples
from cogs.ui.mao.editor import menus as editor_menus
from cogs.ui.mao.editor.context import Desk, written
from engine.mao.builder import Ending, Stop, step_after
from engine.mao.language import MAX_SENTENCE, Rule, read_back
from engine.mao.language.model.phrases import MAX_PHRASE
from engine.mao.language.model.rule import MAX_CLAUSES
from engine.mao.trials.comparison import Preview

_MOST_HINTS = 8


def draw(desk: Desk, preview: Preview | None, earlier: Mapping[int, Rule | str]) -> Screen:
    """`preview` is that of the draft's rule, if it has one."""
    draft = desk.draft
    if draft.ending:
        return _ended(desk, draft.ending)
    if draft.rule and preview:
        return _check(desk, draft.rule, preview)
    if draft.stop:
        return _stopped(desk, draft.stop)
    if draft.stage == "menus":
        return editor_menus.question(desk, step_after(draft.path))
    if draft.stage == "honour":
        return _honour(desk)
    return _earlier(desk, earlier) if draft.stage == "earlier" and earlier else _start(desk, bool(earlier))


def trying(desk: Desk) -> Screen:
    """Its button does nothing during the trial. If a restart cut that short, it starts it again."""
    assert desk.draft.rule
    waiting = desk.button("keep", label=f"trying-{desk.purpose}")
    return screen(f"> {written(desk.look, desk.draft.rule)}", row(waiting), colour=Colour.MAO)


def bad_phrase(look: Look, typed: str) -> str:
    return lines((typed and f"> {look.quote(typed, 2 * MAX_PHRASE)}", look.words("editor-bad-phrase", most=MAX_PHRASE)))


def _start(desk: Desk, has_earlier: bool) -> Screen:
    words, adding = desk.look.words, desk.purpose == "rule"
    intro = "guess" if not adding else "rule" if desk.tries else "draft"
    other_ways = (
        row(desk.button("surprise"), desk.button("ask-honour")),
        row(desk.button("earlier") if has_earlier else None, desk.button("pass") if desk.tries else None),
    )
    return screen(
        lines((f"### {words(f'editor-title-{intro}')}", words(f"editor-intro-{intro}"))),
        row(desk.button("build", Style.BLUE), desk.button("ask-sentence", Style.BLUE)),
        *(other_ways if adding else ()),
        colour=Colour.MAO,
    )


def _check(desk: Desk, rule: Rule, preview: Preview) -> Screen:
    look, draft = desk.look, desk.draft
    if draft.failed:
        verdict = look.words("editor-failed", tries=desk.tries)
    else:
        verdict = examples.summary(look, rule, preview) if preview.applies else look.words("editor-never")
    fit = preview.applies and not draft.failed
    return screen(
        f"> **{written(look, rule)}**",
        verdict,
        _saved_note(desk) if fit else None,
        editor_menus.menu(desk, step_after(draft.path)) if draft.stage == "menus" else None,
        row(
            _keep(desk) if fit else None,
            desk.button("surprise", label="another") if draft.stage == "suggested" else None,
            desk.button("ask-sentence", label="reword"),
        ),
        editor_menus.way_back(desk),
        colour=Colour.MAO,
    )


def _honour(desk: Desk) -> Screen:
    return screen(
        f"> **{written(desk.look, desk.draft.honour)}**",
        desk.look.words("editor-about-honour"),
        _saved_note(desk),
        row(_keep(desk), desk.button("ask-honour", label="reword")),
        editor_menus.way_back(desk),
        colour=Colour.MAO,
    )


def _keep(desk: Desk) -> Button | None:
    if desk.purpose == "guess":
        return desk.button("keep", Style.GREEN, "guess")
    return desk.button("keep", Style.GREEN) if desk.tries else None


def _saved_note(desk: Desk) -> str | None:
    return None if _keep(desk) else small(desk.look.words("editor-saved"))


def _stopped(desk: Desk, stop: Stop) -> Screen:
    look, typed = desk.look, desk.draft.sentence[:MAX_SENTENCE]
    before, after = typed[: stop.position], typed[stop.position + len(stop.word) :]
    if stop.word:
        marked = f"{look.quote(before, MAX_SENTENCE)} **__{look.quote(stop.word, MAX_SENTENCE)}__**"
        shown = marked + " " * after.startswith(" ") + look.quote(after, MAX_SENTENCE)
    else:
        shown = look.quote(typed, MAX_SENTENCE) + " **…**" * (stop.code == "unfinished")
    limits = {"characters": MAX_SENTENCE, "clauses": MAX_CLAUSES, "phrase": MAX_PHRASE}
    reason = look.words(f"unparsed-{stop.code}", word=look.quote(stop.word, 40), **limits)
    hints = " ".join(f"`{hint}`" for hint in stop.expected[:_MOST_HINTS])
    return screen(
        shown.strip() and f"> {shown.strip()}",
        lines((reason, hints and look.words("unparsed-expected", words=hints))),
        small(look.words("unparsed-example")),
        row(desk.button("ask-sentence", Style.BLUE, "mend"), desk.button("back")),
        colour=Colour.MAO,
    )


def _earlier(desk: Desk, earlier: Mapping[int, Rule | str]) -> Screen:
    words = desk.look.words
    options = tuple(_earlier_option(desk.look, number, rule) for number, rule in earlier.items())
    return screen(
        f"### {words('editor-earlier')}",
        Menu(words("editor-reuse"), desk.id("reuse"), options),
        Menu(words("editor-forget"), desk.id("forget"), options, most=len(options)),
        editor_menus.way_back(desk),
        colour=Colour.MAO,
    )


def _earlier_option(look: Look, number: int, rule: Rule | str) -> Option:
    """A phone cuts a label short, so the rule goes on in the description."""
    text = one_line(rule if isinstance(rule, str) else read_back(rule, look.words.language))
    head = text if len(text) <= 40 else text[:40].rpartition(" ")[0] or text[:40]
    return Option(head, str(number), clip(text[len(head) :].strip(), 100))


def _ended(desk: Desk, ending: Ending) -> Screen:
    words = desk.look.words
    mine = Button(words("button-my-rules"), component_id(desk.table, "my-rules", 0))
    text = words(f"editor-ended-{ending.kind}", number=ending.number)
    return screen(text, row(mine if ending.kind == "added" else None), colour=Colour.MAO)
