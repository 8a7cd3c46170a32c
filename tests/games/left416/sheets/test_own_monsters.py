"""A pack's own Specials and weapons: their rules, their icons and their pictures."""

import pytest
from PIL import Image

from printkit.art.figures.infected.look import design
from printkit.games.left416.rulebook import rulebook
from printkit.games.left416.sheets.figures import figure_of
from tests.art.pictures.looking import patch
from tests.games.left416.packs import MEG, write_pack
from tests.packs import content_of, problems_of
from tests.pages import build_uncounted, only, run

SCREAM, RECOIL = "Everybody at Near drops what they hold.", "It knocks you back one range."
BUNDLED = {"boomer", "smoker", "hunter", "witch", "tank"}
# No bundled art has these colours.
MAGENTA, CYAN, BLUE, GREEN = (255, 0, 255), (0, 255, 255), (0, 0, 255), (0, 255, 0)


def special(name, *effects, **keys):
    return {"name": name, "cost": 1, "effects": [{"effect": each} for each in effects], **keys}


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pack")
    shapes = {"blob": ("M20 99L50 0 80 99 50 70Z", MAGENTA), "badge": ("M0 0H99L50 99Z", BLUE)}
    for name, (path, colour) in shapes.items():
        svg = f'<svg viewBox="0 0 99 99"><path d="{path}" fill="rgb{colour}"/></svg>'
        (folder / f"{name}.svg").write_text(svg)
    gun = Image.new("RGB", (900, 400), "white")
    gun.paste(CYAN, (50, 100, 850, 300))
    gun.save(folder / "gun.png")
    Image.new("RGB", (1500, 1000), GREEN).save(folder / "cover.png")
    uzi = {"name": "Uzi", "slot": "main", "close": "d6", "near": "d10", "far": 0}
    return write_pack(
        folder,
        "theme: {cover: cover.png}",
        infected=[
            special("Blob", rules=SCREAM, mini_front="../blob.svg", emblem="../badge.svg"),
            special("Charger", "charge"),
            special("Spitter", "acid"),
            special("Jockey", "pin", "ride", "shield", "release"),
        ],
        weapons=[{**uzi, "drawing": "../gun.png", "rules": RECOIL}],
        survivors=[{**MEG, "look": {"emblem": "../badge.svg"}}],
    )


@pytest.fixture(scope="module")
def printed(pack, tmp_path_factory):
    posters = "poster:weapons,blob,charger,spitter,jockey"
    sheets = only(
        "cover", posters, "gm-screen", "gm-guide:guide", "card:meg", "gear:uzi", "minis:blob"
    )
    return build_uncounted(tmp_path_factory.mktemp("out"), pack, *sheets)


@pytest.mark.parametrize(
    ("rule", "kinds"),
    [(SCREAM, "poster gm-screen gm-guide"), (RECOIL, "poster gm-screen gm-guide gear")],
)
def test_own_rules_are_printed_for_players_and_the_gm(printed, rule, kinds):
    assert [kind for kind in kinds.split() if rule not in printed.text_of(kind)] == []


def test_each_new_effect_is_put_into_words(printed):
    for words in ("is carried to Close", "in the pool takes 1 hit", "1 range towards Far"):
        assert words in printed.text_of("poster")


@pytest.mark.parametrize(
    ("colour", "kinds"),
    [
        (MAGENTA, {"poster", "gm-guide", "minis"}),
        (CYAN, {"poster", "card", "gear"}),
        (BLUE, {"poster", "card"}),
        (GREEN, {"cover"}),
    ],
)
def test_own_pictures_are_where_the_drawn_ones_would_be(printed, colour, kinds):
    def shows(page):
        return patch(page, colour, scale=1, within=10).sum() > 8

    assert [kind for kind in kinds if not any(map(shows, printed.part(kind).pdf))] == []


def test_balance_says_whose_rules_it_did_not_play(pack, tmp_path):
    said = " ".join(run("balance", pack, "--runs", 10, "--out", tmp_path).output.split())
    assert "were not played: Blob and Uzi." in said


def test_a_crowd_of_specials_share_no_icon_and_borrow_no_body_or_prop(tmp_path):
    crowd = [special(f"Thing {number}", "pin", "drag", "stun") for number in range(30)]
    specials = content_of(write_pack(tmp_path, infected=crowd)).specials
    assert len({each.emblem for each in specials}) == 35
    assert (specials["smoker"].emblem, specials["tank"].emblem) == ("tongue", "fist")
    own = [each for each in specials if each.id not in BUNDLED]
    assert not {design(each.drawn, each.id).body.names[0] for each in own} & BUNDLED
    assert [each.id for each in specials if each.has_tongue] == ["smoker"]


def test_only_the_tank_has_the_slab(tmp_path):
    brute = special("Brute", "stun", look={"body": "tank", "growths": ["rebar"]})
    specials = content_of(write_pack(tmp_path, infected=[brute])).specials
    tank, other = (figure_of(specials[name], "attack") for name in ("tank", "brute"))
    assert (tank.throws, other.throws, len(tank.front) - len(other.front)) == (True, False, 1)


@pytest.mark.parametrize(
    ("infected", "remedy"),
    [
        ([special("Idler")], "or `rules` in your own words"),
        ([special("Both", "pin", "drag", "ride")], "and so does `drag`"),
        ([special("Wide", "charge", targets="range")], "needs one Survivor"),
        ([special(name, "stun", emblem="star") for name in "AB"], "has this emblem too"),
    ],
)
def test_a_special_that_makes_no_sense_is_refused(tmp_path, infected, remedy):
    (error,) = problems_of(write_pack(tmp_path, infected=infected))
    assert remedy in error.message


def test_a_small_picture_of_a_weapon_or_for_the_cover_gets_a_warning(tmp_path):
    Image.new("RGB", (90, 40), CYAN).save(tmp_path / "small.png")
    club = {"name": "Club", "slot": "hand", "close": "d6", "drawing": "../small.png"}
    found = problems_of(write_pack(tmp_path, "theme: {cover: small.png}", weapons=[club]))
    assert [problem.code for problem in found] == ["low-resolution"] * 2


def test_the_reading_edition_has_own_rules(pack):
    chapters = str(rulebook(content_of(pack)))
    assert SCREAM in chapters
    assert RECOIL in chapters
