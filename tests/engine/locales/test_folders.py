"""Languages are added to a copy of the engine, which a fresh process then uses."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from engine.locales import VOCABULARIES

ROOT = Path(__file__).resolve().parents[3]


@pytest.fixture
def languages(tmp_path):
    return shutil.copytree(ROOT / "engine", tmp_path / "engine") / "locales"


def python(languages, *arguments):
    """The working directory comes first on the path, so the copy of the engine is the one imported."""
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    command = [sys.executable, *arguments]
    return subprocess.run(command, cwd=languages.parents[1], env=environment, capture_output=True, text=True)


def copy_swedish(languages, place):
    words = shutil.copytree(languages / "sv", languages / "aa") / "words.py"
    text = words.read_text(encoding="utf-8").replace("place=2", f"place={place}").replace("sista kortet", "ultimo")
    words.write_text(text, encoding="utf-8")


def test_the_released_languages_keep_their_places():
    assert list(VOCABULARIES)[:3] == ["en", "de", "sv"]


def test_both_games_are_played_in_a_language_that_has_only_messages(languages):
    messages = languages / "xx" / "messages"
    messages.mkdir(parents=True)
    labels = {"language-name": "Xish", "button-join": "Xoin", "button-deal": "Xeal", "button-say": "Xay"}
    (messages / "table.ftl").write_text("".join(f"{key} = {text}\n" for key, text in labels.items()))
    done = python(languages, "-m", "tests.engine.locales.made_up")
    assert (done.returncode, done.stdout.split()) == (0, ["maumau", "mao"]), done.stderr


def test_a_language_with_words_of_its_own_is_heard_and_shifts_no_stored_phrase(languages):
    copy_swedish(languages, len(VOCABULARIES))
    script = """
import engine.locales.aa.words
from engine.locales import in_language
from engine.mao.rules import LAST_CARD, parse, rulebook
from engine.maumau.round.calls import call_in
from engine.maumau.settings.house_rules import Calls

((wordings,),) = rulebook((LAST_CARD,)).phrases()
print(*wordings[:3], in_language(wordings, "aa"), in_language(wordings[:3], "aa"), call_in("Ultimo!", Calls()), sep="/")
assert parse('säg "ultimo"', "aa") == parse('say "last card"')
"""
    done = python(languages, "-c", script)
    assert (done.stdout, done.stderr) == ("last card/letzte Karte/sista kortet/ultimo/last card/mau\n", "")


def test_two_languages_cannot_share_a_place(languages):
    copy_swedish(languages, 2)
    assert "without a gap or a repeat" in python(languages, "-c", "import engine.locales").stderr
