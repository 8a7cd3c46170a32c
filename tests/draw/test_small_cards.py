import pytest

from printkit.art.colour import Pigment, Role
from printkit.art.drawing import Shape, group
from printkit.plan.pieces.small_cards import SmallCard, Suit
from printkit.plan.pieces.token_styles import Style
from tests.art.pictures.looking import patch
from tests.art.pictures.samples import MAGENTA


@pytest.mark.parametrize("sentences", [1, 10, 13, 16])
def test_a_card_keeps_its_picture_however_wordy(draw, sentences):
    card = SmallCard(
        Suit("Gun", "hit", Style(Role.BANNER, Role.ON_BANNER)),
        name="Zap",
        picture=lambda box: group(Shape(box.polygon, Pigment.of("#e614e6"))),
        stats=[("Close", "d6")],
        flavour="It kicks like a wild mule. " * sentences,
    )
    assert patch(draw("{{ plate(card) }}", card=card.tile().face), MAGENTA).sum() > 500
