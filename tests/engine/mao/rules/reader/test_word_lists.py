import re
from pathlib import Path

import pytest

from engine.locales import VOCABULARIES
from engine.mao.rules import reader
from engine.mao.rules.reader.words.dictionary import dictionary

LISTS = {language: words.everyday.concepts for language, words in VOCABULARIES.items() if words.everyday}


def concepts(language):
    return {name.partition(":")[0] for name in LISTS[language]}


@pytest.mark.parametrize("language", LISTS)
def test_the_reader_uses_every_concept_that_a_language_lists(language):
    sources = Path(reader.__file__).parent.rglob("*.py")
    strings = re.findall(r'"([^"\n]+)"', "".join(file.read_text(encoding="utf-8") for file in sources))
    assert concepts(language) - set(re.findall(r"[a-z_]+", " ".join(strings))) == set()


@pytest.mark.parametrize("language", LISTS)
def test_the_english_list_has_every_concept_so_that_it_can_explain_them(language):
    assert concepts(language) <= concepts("en")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("qeuen", "queen"), ("quen", "queen"), ("jacl", "jack"), ("skiip", "skip"), ("revereses", "reverses")],
)
def test_a_typo_is_corrected(typed, meant):
    assert meant in dictionary("en").corrections(typed)


@pytest.mark.parametrize("word", ["ring", "jock", "race"])
def test_a_short_word_is_not_taken_for_a_card_that_it_merely_resembles(word):
    assert not {"king", "jack", "ace"} & set(dictionary("en").corrections(word))
