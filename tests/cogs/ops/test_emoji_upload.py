import io

from PIL import Image

from cogs.ui.art import draw_face
from cogs.ui.kit.style import all_faces
from tests.limits import walk


def uploads(club):
    return [each for each in club.env.http_requests if each.method == "POST" and each.path.endswith("/emojis")]


def test_every_face_is_its_own_picture_within_discords_limits():
    pictures = [draw_face(face) for face in all_faces()]
    hearts_of_both_packs = 11
    assert len({picture.name for picture in pictures}) == len(pictures) - hearts_of_both_packs > 100
    assert all(len(picture.name) <= 32 and len(picture.png) < 256 * 1024 for picture in pictures)
    assert Image.open(io.BytesIO(pictures[0].png)).size == (128, 128)


async def test_faces_are_uploaded_once_and_then_shown_beside_the_names(open_club):
    club = await open_club(play={"card_art": True})
    await club.wait(10)
    ann, _ = await club.sit("Ann", "Bo")
    await club.lay_out("9H 10S", "QH KD", top="10H")
    assert ann.hand.button("♥ 9")["emoji"]["name"].startswith("card_")
    thumbnail = next(each["media"]["url"] for each in walk(club.board.components) if each["type"] == 11)
    assert thumbnail.startswith("https://cdn.discordapp.com/emojis/")
    uploaded = len(uploads(club))
    await club.restart()
    await club.wait(10)
    await ann.tap("♥ 9")
    assert "emoji" in ann.hand.button("♠ 10")
    assert len(uploads(club)) == uploaded > 100


async def test_cards_stay_text_if_uploads_fail_and_the_bot_stops_trying(open_club):
    club = await open_club()
    club.env.inject_error("POST", "/applications/*/emojis", status=403, code=50013, times=None)
    club.settings = club.settings.model_copy(update={"play": club.settings.play.model_copy(update={"card_art": True})})
    await club.restart()
    ann, _ = await club.sit("Ann", "Bo")
    assert not any("emoji" in button for button in ann.hand.buttons)
    await club.wait(24 * 3600)
    assert len(uploads(club)) == 5
