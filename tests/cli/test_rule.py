import io
import json

import pytest

from cli import main


@pytest.fixture
def rule(capsys, monkeypatch):
    def run(*words, cases=b""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(cases)))
        return main(["rule", *words]), *capsys.readouterr()

    return run


def judged(rule, sentence, *cases):
    status, out, _ = rule("judge", sentence, cases="\n\n".join(map(json.dumps, cases)).encode())
    assert status == 0
    return [json.loads(line) for line in out.splitlines()]


def test_explain_answers_in_the_sentences_language_or_the_one_asked_for(rule):
    assert rule("explain", "Jeder König zählt als Dame.") == (0, "Könige zählen als Damen\n", "")
    assert rule("explain", "kings count as queens", "--language", "sv") == (0, "kungar räknas som damer\n", "")


def test_judge_answers_each_case(rule):
    assert judged(
        rule,
        'when the card is a 2, say "two" and the next player draws 2',
        {"pile": ["5H"], "play": "2H", "expect": {}},
        {"pile": ["5H"], "play": "2S"},
        {"pile": ["5H"], "action": "draw"},
    ) == [
        {"allowed": True, "says": {"player": ["two"]}, "effects": ["draw next 2"]},
        {"allowed": False},
        {"allowed": True},
    ]


def test_a_ban_on_talk_is_read_explained_and_judged(rule):
    ban = "after a 7, until the next 7, nobody may speak"
    _, out, _ = rule("read", cases=b"From a 7 until the next 7: no talking")
    (reading,) = json.loads(out)["readings"]
    assert rule("explain", ban) == (0, reading + "\n", "")
    assert judged(rule, ban, *({"pile": ["5H", top], "action": "talk"} for top in ("7H", "6H"))) == [
        {"allowed": True, "effects": ["ban anything"]},
        {"allowed": True},
    ]


def test_judge_names_gestures_races_picks_and_tasks(rule):
    sentence = (
        'on a 6, make the gesture "bow" and name a new "dog" and the player has the honour task "sing";'
        ' on a 6, a player of your choice draws 2 and the first to say "mine" gets the card'
    )
    (answer,) = judged(rule, sentence, {"pile": ["5H"], "play": "6H"})
    assert answer["says"] == {"player": ["*bows*"]}
    assert answer["effects"] == [
        "draw picked 2",
        "name new player: dog",
        "honour task player: sing",
        "race first gets-card: mine",
    ]


def test_a_pile_that_goes_on_past_a_debt_means_that_somebody_paid(rule):
    sentence = "when the card is a 7, the next player owes 2; when there is a debt, only 7s may be played"
    assert judged(rule, sentence, {"pile": ["3H", "7H", "9H", "7H"], "action": "draw"}) == [
        {"allowed": True, "effects": ["draw player 2"]}
    ]


@pytest.mark.parametrize("action", ["explain", "judge"])
def test_a_refused_sentence_gives_the_word_and_what_could_follow(rule, action):
    status, out, error = rule(action, 'when the card is a hart, say "x"')
    assert (status, out) == (2, "")
    assert "'hart' (character 20)" in error
    assert "hearts" in error


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        (b"{", "Invalid JSON"),
        (b"\xff", "Invalid JSON"),
        (b"[]", "should be an object"),
        (b'{"play": "5H"}', "pile: Field required"),
        (b'{"pile": ["5H"]}', 'give either "play"'),
        (b'{"pile": ["5H"], "play": "1Z"}', "play: '1Z' is not a card"),
        (b'{"pile": ["5H"], "play": "6H", "players": 1}', "players: "),
        (b'{"pile": ["5H"], "play": "6H", "hand": 1}', "hand: "),
    ],
)
def test_a_bad_case_is_named_by_its_line(rule, line, reason):
    status, out, error = rule("judge", "reverse", cases=b'{"pile": ["5H"], "action": "draw"}\n' + line)
    assert (status, out) == (2, '{"allowed": true}\n')
    assert error.startswith("maumau: line 2 is not a case: ")
    assert reason in error


def test_solve_names_a_rule_that_judges_alike(rule):
    sentence = "when the card has the same parity as the top card, it may not be played; otherwise it may be played"
    status, out, _ = rule("solve", sentence, "--seed", "7")
    answer = json.loads(out)
    assert (status, list(answer), answer["solved"]) == (0, ["solved", "plays", "guess"], True)
    assert 0 < answer["plays"] <= 30
    cases = [{"pile": ["5H"], "play": card} for card in ("2S", "7H", "QH", "5D")]
    assert judged(rule, answer["guess"], *cases) == judged(rule, sentence, *cases)


def test_solve_refuses_a_rule_that_is_not_about_which_cards_fit(rule):
    status, out, err = rule("solve", 'when the card is a 7, say "lucky"')
    assert (status, out) == (2, "")
    assert "which cards may be played" in err


def test_read_answers_every_line_however_it_was_saved(rule):
    typed = "\ufeffK: skip\r\n\r\n9 = Richtungswechsel\r\n6: skip and apologise\r\n".encode() + b"\xff\xfe"
    status, out, _ = rule("read", cases=typed)
    assert status == 0
    assert [json.loads(line) for line in out.splitlines()] == [
        {"readings": ["when the card is a king, skip the next player"], "unread": [], "sure": True},
        {"readings": [], "unread": [], "sure": False},
        {"readings": ["wenn die Karte eine 9 ist, wechselt die Richtung"], "unread": [], "sure": True},
        {"readings": ["when the card is a 6, skip the next player"], "unread": ["apologise"], "sure": False},
        {"readings": [], "unread": ["\ufffd\ufffd"], "sure": False},
    ]


def test_read_answers_in_the_language_asked_for(rule):
    _, out, _ = rule("read", "--language", "sv", cases=b"kings r queens\n")
    assert json.loads(out)["readings"] == ["kungar räknas som damer"]
