"""The editor and the card against the options themselves, so that no key or value can be forgotten."""

from typing import get_args

import pytest
from hypothesis import given

from cogs.ui.kit.i18n import Words
from cogs.ui.kit.ids import address_of
from cogs.ui.kit.style import Look
from cogs.ui.settings import card, editor
from cogs.ui.settings import errors as faults
from cogs.ui.settings import server as settings
from cogs.ui.settings.editor import Editing
from cogs.ui.settings.pages import PAGES
from cogs.ui.settings.presets import Preset, no_such_preset
from engine.mao.language import Unparsed
from engine.protocol import LANGUAGES
from engine.settings.errors import BadRules, Code
from engine.settings.keys import keys_of
from engine.settings.presets import BUILT_IN, changed, flat, game_of
from engine.settings.relevance import idle_keys
from tests.engine.maumau.strategies import house_rules
from tests.limits import check_components, walk

TABLE = 2**63 - 1
ENGLISH = Look(Words("en"))
LOOKS = [Look(Words(language), suits) for language in LANGUAGES for suits in ("french", "german")]
BUSY = changed(
    BUILT_IN["tavern"], {"deck": 52, "jokers": 3, "queen.effect": "draw", "eight.effect": "draw", "match.rounds": 100}
)
# Between them, every key has an effect.
SAMPLES = (BUSY, changed(BUSY, {"five_seconds": True}), BUILT_IN["mao"])


def values_of(key):
    numbers = sorted({key.low, key.low + 1, key.high}) if key.number else ()
    return [*[None] * key.optional, *numbers, *key.choices, *[(), ("kings count as queens",)] * key.many]


def variations(rules):
    for name, key in keys_of(type(rules)).items():
        for value in values_of(key):
            try:
                yield name, changed(rules, {name: value})
            except BadRules:
                continue


def controls(rules, look):
    """By key: the words that its menu or its buttons send, and "form" if it can be typed."""
    editing, found = Editing(TABLE, rules, look), {}
    for page in PAGES[game_of(rules)]:
        payload = editor.page(editing, page, "A note.").payload()
        check_components(payload)
        for each in (each for each in walk(payload) if "custom_id" in each):
            _, action, args = address_of(each["custom_id"])
            if action == "rules-set":
                labels = [option["label"] for option in each.get("options", ())]
                assert len(labels) == len(set(labels))
                assert all(len(label) <= 26 for label in labels), labels
                assert len(each.get("label", "")) <= 30, each["label"]
                words = args[2:] or [option["value"] for option in each["options"]]
                found.setdefault(args[1], set()).update(words)
            elif action in ("rules-ask", "rules-write"):
                form = editor.number_form(editing, args[1]) if args[1:] else editor.base_form(editing, "")
                check_components(form.payload()["components"], modal=True)
                for box in (field for field in form.fields if hasattr(field, "id")):
                    assert len(box.label) <= 45
                    found.setdefault(box.id, set()).add("form")
    return found


@pytest.mark.parametrize("rules", [BUILT_IN["standard"], BUILT_IN["mao"]], ids=game_of)
def test_every_key_stands_on_one_page(rules):
    assert sorted(key for keys in PAGES[game_of(rules)].values() for key in keys) == sorted(keys_of(type(rules)))


@pytest.mark.parametrize("look", LOOKS, ids=lambda look: f"{look.words.language}-{look.suits}")
def test_every_value_of_every_key_can_be_reached(look):
    reached = set()
    for rules in SAMPLES:
        keys, now = keys_of(type(rules)), flat(rules)
        for name, words in controls(rules, look).items():
            reached.add((game_of(rules), name))
            if "form" not in words:
                key = keys[name]
                wanted = {*values_of(key), *(range(key.low, key.high) if key.number else ())}
                assert {editor.listed(key)[word] for word in words} | {now[name]} == wanted
    assert reached == {(game_of(rules), name) for rules in SAMPLES for name in keys_of(type(rules))}


@pytest.mark.parametrize("look", LOOKS[::2], ids=LANGUAGES)
def test_the_card_tells_apart_any_two_values_that_matter_and_no_others(look):
    for rules in (*SAMPLES, BUILT_IN["standard"]):
        cards = {}
        for name, varied in variations(rules):
            cards.setdefault(name, {})[flat(varied)[name]] = card.summary(varied, look)
        if rules == BUILT_IN["standard"]:
            del cards["match.rounds"][None]  # Without a target, that is one round.
        for name, texts in cards.items():
            assert len(set(texts.values())) == (1 if name in idle_keys(rules) else len(texts)), name


@given(house_rules())
def test_a_hidden_key_never_stands_in_the_way(rules):
    shown = controls(rules, ENGLISH)
    assert set(shown) == set(flat(rules)) - idle_keys(rules)
    for name in set(shown) & {"deck", "seven.draw", "seven.stack", "eight.effect", "seven.after_draw", "jokers"}:
        for value in values_of(keys_of(type(rules))[name]):
            try:
                changed(rules, {name: value})
            except BadRules as fault:
                assert {fault.key, fault.other} <= set(shown)
                assert faults.in_editor(ENGLISH, fault, rules, {name: value}).count("**") == 4


def test_the_standard_card_lists_only_what_applies():
    assert card.summary(BUILT_IN["standard"], ENGLISH).splitlines() == [
        "**Seven:** Next player draws 2 · Another 7 passes it on",
        "**Eight:** Next player is skipped",
        "**Jack:** Wishes for a suit · Fits any suit · No jack on jack",
        "**Calls:** “Mau”, then “Mau Mau” · Missed call: draw 1 · Only if you are caught · Call within 5 s",
        "-# **Deck:** 32 cards, 7 to ace · 5 cards each",
        "-# **Turns:** Play a drawn card at once · The start card takes effect",
        "-# **Time, talk:** Stand-in after 90 s",
        "-# **Scoring:** Last card jack: double · 7=1, 8=2, 9=3, 10=4, J=20, Q=5, K=6, A=11",
        "-# **Match:** 1 round",
    ]


@pytest.mark.parametrize("look", LOOKS[::2], ids=LANGUAGES)
def test_the_screens_fit_at_their_worst(look):
    presets = [Preset(name, rules, "built-in") for name, rules in BUILT_IN.items()]
    presets += [Preset(f"{number}" + "🃏*" * 48, BUSY, "operator") for number in range(300)]
    check_components(editor.home(Editing(TABLE, BUSY, look), presets, "A note.").payload())
    check_components(card.at_table(TABLE, BUSY, look, seated=True, may_change=True, note="A note.").payload())
    check_components(card.without_table(BUSY, look).payload())
    own = [Preset(f"{number}" + "🃏*" * 19, BUSY, "server") for number in range(25)]
    for shown in (
        settings.home(look, [*own, *presets], own[0], BUSY, "A note."),
        settings.page(look, own[0], False, "A note."),
        settings.question(look, own[0], "overwrite", BUSY),
        settings.question(look, own[0], "delete"),
    ):
        check_components(shown.payload())
    words = look.words
    for form in (settings.save_form(words), settings.rename_form(words, own[0]), settings.paste_form(words, {})):
        check_components(form.payload()["components"], modal=True)
    assert len(no_such_preset(look.words, "*" * 6000, presets).encode("utf-16-le")) < 8000


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("code", get_args(Code))
def test_every_fault_has_a_message_that_names_its_key(language, code):
    unparsed = Unparsed("word", "@everyone", expected=("say",)) if code == "bad-sentence" else None
    fault = BadRules(code, "some.key", allowed=("1",), low=1, high=9, line=7, detail="why", unparsed=unparsed)
    said = faults.in_file(Words(language), fault)
    assert ("`some.key`" in said) == (code not in ("too-big", "not-text", "empty", "syntax"))
    assert " 7: " in said
    assert "@everyone" not in said
    assert language == "en" or said.partition(":")[2] != faults.in_file(Words("en"), fault).partition(":")[2]
