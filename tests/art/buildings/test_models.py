"""The fit of lids, trays and joists."""

import numpy as np
import pytest

from printkit.art.buildings.shapes import model_of
from printkit.art.buildings.spec import Form, Roof
from printkit.art.solids.solid import CARD


def extent(model, role, section=None):
    faces = [f for f in model.faces if f.role == role and section in (None, f.section)]
    corners = np.concatenate([face.corners for face in faces])
    return corners.min(axis=0), corners.max(axis=0)


def test_a_storey_is_50_mm_at_28_mm_scale():
    assert model_of(Form(width=5, depth=5, storeys=3), 28).eaves == pytest.approx(150)


@pytest.mark.parametrize("scale", [15, 54])
@pytest.mark.parametrize("roof", Roof)
def test_a_lid_clears_the_walls_by_half_a_millimetre_and_has_a_lip(roof, scale):
    model = model_of(Form(width=5, depth=4, roof=roof, lift_off=True), scale)
    (low, high), (lid_low, lid_high) = extent(model, "wall", "walls"), extent(model, "wall", "lid")
    gaps = np.concatenate([(low - lid_low)[:2], (lid_high - high)[:2]]) - CARD
    assert gaps == pytest.approx([0.5] * 4)
    assert 6 <= high[2] - lid_low[2] <= 8


def test_a_flat_lid_rests_on_all_four_walls():
    model = model_of(Form(width=5, depth=4, lift_off=True), 28)
    (low, high), (deck_low, deck_high) = extent(model, "wall", "walls"), extent(model, "deck")
    assert deck_low[2] == pytest.approx(high[2])
    assert (deck_low[:2] < low[:2]).all() and (deck_high[:2] > high[:2]).all()


@pytest.mark.parametrize(("role", "lift_off"), [("deck", False), ("floor", True)])
def test_a_tray_slides_inside_the_walls(role, lift_off):
    model = model_of(Form(width=5, depth=4, lift_off=lift_off), 28)
    (low, high), (tray_low, tray_high) = extent(model, "wall", "walls"), extent(model, role)
    assert min(*(tray_low - low)[:2], *(high - tray_high)[:2]) > CARD


@pytest.mark.parametrize(("width", "depth", "joists"), [(12, 4, 0), (6, 5, 1), (5, 12, 2)])
def test_a_wide_flat_roof_has_joists_against_its_underside(width, depth, joists):
    model = model_of(Form(width=width, depth=depth), 28)
    tops = [face for face in model.faces if face.section == "joist" and face.normal[2] > 0.99]
    assert [face.origin[2] for face in tops] == pytest.approx([model.eaves] * joists)
    for face in tops:
        assert max(face.box.width, face.box.height) == pytest.approx(5 * model.metre, abs=5)
