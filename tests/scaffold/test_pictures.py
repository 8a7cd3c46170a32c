from dataclasses import replace

import pytest
from PIL import Image

from printkit.games.left416 import GAME
from printkit.games.starters import Starter
from printkit.problems import Problems, UsageError
from printkit.scaffold.flags import read_flags
from printkit.scaffold.items import Desk
from printkit.validate.files import Picture
from printkit.validate.models import Item
from printkit.validate.pack import open_pack
from tests.scaffold.helpers import loaded, snapshot


class Sitter(Item):
    photo: Picture


def sitters(pack, options, problems):
    return pack.items("sitters", Sitter, problems)


@pytest.fixture
def desk(pack):
    game = replace(GAME, models={"sitters": Sitter}, validate=sitters)
    return Desk(open_pack(None, Problems()), game, Starter("sitter", "sitters", lambda *_: {}))


def meg(desk, photo):
    return read_flags(desk.starter, desk.keys, ["Meg", "--photo", photo])


@pytest.mark.parametrize(
    ("given", "named", "pictures"),
    [("../Me.PNG", "meg-photo.png", 2), ("me.png", "../me.png", 1)],
)
def test_a_picture_is_copied_only_from_outside_the_pack(desk, pack, given, named, pictures):
    Image.new("RGB", (4, 4)).save(given)
    assert desk.faults(meg(desk, given)) == []
    desk.write(meg(desk, given))
    assert loaded(pack / "sitters/meg.yaml")["photo"] == named
    assert sitters(desk.pack, None, Problems())["meg"].photo.is_relative_to(pack)
    assert sum(path.suffix.lower() == ".png" for path in snapshot(pack.parent)) == pictures


def test_a_missing_or_false_picture_is_refused(desk, pack):
    with pytest.raises(UsageError, match="There is no file"):
        desk.faults(meg(desk, "me.png"))
    (pack / "me.png").write_text("words")
    (fault,) = desk.faults(meg(desk, "me.png"))
    assert "is not a PNG" in fault.message
