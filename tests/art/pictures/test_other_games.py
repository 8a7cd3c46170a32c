import pytest

from tests.art.pictures.looking import patch
from tests.art.pictures.samples import MAGENTA, headshot
from tests.packs import problems_of, write_pack
from tests.pages import build, build_uncounted, only

MEG = {
    "infestation": "name: Meg\nrole: Civilian\n",
    "the-fight": "name: Meg\nconcept: Teacher\nbrawn: 1\nweapon: Pistol\n",
}


def with_meg(folder, game, keys):
    return write_pack(folder, {"characters/meg.yaml": MEG[game] + keys}, f"extends: {game}\n")


@pytest.mark.parametrize("game", MEG)
def test_a_portrait_reaches_the_cover_the_card_and_the_miniature(game, tmp_path):
    pack = with_meg(tmp_path / "pack", game, "portrait: meg.jpg\n")
    headshot((900, 1200)).save(tmp_path / "pack/characters/meg.jpg")
    sheets = only("cover", "card:meg", "minis:meg")
    printed = build_uncounted(tmp_path / "out", pack, "--survivors", "meg", *sheets)
    assert [patch(page, MAGENTA).any() for page in printed.pdf] == [True] * 3


def test_a_portrait_reaches_the_character_sheet(tmp_path):
    pack = with_meg(tmp_path / "pack", "the-fight", "portrait: meg.jpg\n")
    headshot((900, 1200)).save(tmp_path / "pack/characters/meg.jpg")
    [page] = build(tmp_path / "out", pack, *only("character-sheet:meg")).pdf
    assert patch(page, MAGENTA).any()


@pytest.mark.parametrize("game", MEG)
def test_a_focus_needs_a_picture(game, tmp_path):
    [problem] = problems_of(with_meg(tmp_path / "pack", game, "focus: 50 30\n"))
    assert "needs a picture" in problem.message
