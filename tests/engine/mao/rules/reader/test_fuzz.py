import re
from itertools import combinations
from random import Random

import pytest

from bench.typed_rules.lines import OWN, lines_in
from engine.mao.rules import MAX_SENTENCE, parse, read_back
from engine.mao.rules.reader import read
from engine.mao.rules.reader.likeness import alike

LINES = [line[:3] for line in lines_in(OWN / "fitted/short.tsv") if line.label != "-"]
ODD = [*"\"'{}()|:;,.-+=<>♥♠🃏\n\t\0\u200b\u0301²٣ßİ", "99999", "0", "{card}", '"{x', "9" * 50, "@everyone"]


def garbled(random):
    """A rule with odd signs or other rules' words in it, a heap of words, or several rules run together."""
    language, line, _ = random.choice(LINES)
    others = [text for each, text, _ in random.sample(LINES, 40) if each == language] + [line]
    vocabulary = " ".join(others).split()
    words = line.split()
    for extra in random.choices(random.choice((ODD, vocabulary)), k=random.randint(1, 4)):
        words.insert(random.randint(0, len(words)), extra)
    heap = random.choices(vocabulary, k=random.choice((3, 8, 60)))
    return language, " ".join(random.choice((words, words, words, heap, others[-3:])))[:MAX_SENTENCE]


@pytest.mark.parametrize("seed", range(3))
def test_any_text_gives_readings_that_parse_or_a_refusal(seed):
    random = Random(seed)
    read_at_all = 0
    for language, text in (garbled(random) for _ in range(20)):
        result = read(text, language)
        assert bool(result.readings) != bool(result.refusal), text
        assert len(result.readings) <= (1 if result.sure else 3), text
        assert not any(alike(one.rule, other.rule) for one, other in combinations(result.readings, 2)), text
        assert not (result.sure and result.unread), text
        assert all(word in text for word in result.unread), text
        for reading in result.readings:
            assert parse(read_back(reading.rule, language)) == reading.rule, text
        read_at_all += bool(result.readings)
    assert read_at_all >= 4


def test_an_unknown_word_within_a_rule_is_always_reported_and_doubted():
    random = Random(1)
    for language, line, _ in random.sample([each for each in LINES if re.fullmatch(r"(\w+ )+\w+", each[1])], 60):
        words = line.split()
        words.insert(random.randint(1, len(words) - 1), "xylophone")
        result = read(" ".join(words), language)
        for reading in result.readings:
            assert "xylophone" in (*reading.unread, *re.findall(r"\w+", read_back(reading.rule, "en"))), words
        assert not result.sure or "xylophone" in read_back(result.readings[0].rule, "en"), words
