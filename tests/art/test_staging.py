"""Scenes fit their frames, and a poster's areas add up."""

from typing import get_args

import pytest

from printkit.art.drawing import Group
from printkit.art.geometry import Box
from printkit.art.scenes import props
from printkit.art.scenes.staging import scene
from printkit.games.left416.models.effects import SpecialEffect
from printkit.games.left416.passages import Caption
from printkit.games.left416.sheets.posters.cast import YOU, infected
from printkit.games.left416.sheets.posters.special_scenes import SpecialScenes
from printkit.plan.layout.areas import Area
from printkit.plan.layout.ruler import Ruler
from printkit.problems import Location, Text
from printkit.theme import Theme
from tests.games.left416.packs import bundled


def shared_groups(drawing):
    if drawing.shared:
        return [drawing]
    inner = (item for item in drawing.items if isinstance(item, Group))
    return [found for item in inner for found in shared_groups(item)]


@pytest.mark.parametrize("size", [(40, 20), (30, 60), (180, 30)])
def test_nothing_is_cropped_by_its_frame(size):
    beast = infected(1)
    you = YOU("aim").after(beast, 20)
    staged = scene(beast, you, props.die(10, 4, you.above(), "survivor"))
    frame = Box(0, 0, *size)
    drawing = staged.fitted(*size)
    assert drawing.bounds == pytest.approx(frame)
    for shape, transform in drawing.leaves():
        assert frame.grown(0.01).polygon.covers(transform.apply(shape.geometry))


def test_a_figure_is_painted_once_for_frames_of_similar_size():
    staged = scene(YOU("aim"))
    assert shared_groups(staged.fitted(60, 32)) == shared_groups(staged.fitted(60, 38))
    assert shared_groups(staged.fitted(60, 32)) != shared_groups(staged.fitted(90, 90))


@pytest.mark.parametrize("kind", get_args(get_args(SpecialEffect)[0]))
def test_any_special_can_act_any_effect(kind):
    (name,) = get_args(kind.model_fields["effect"].annotation)
    twice = (Caption(name, "", "", kind(effect=name)),) * 2  # which takes both of its poses
    for staged in SpecialScenes(bundled().specials["hunter"], twice, bundled().rules).steps:
        assert shared_groups(staged.fitted(60, 34))


def test_shares_divide_what_fixed_sizes_and_gaps_leave():
    rows = Area(0, 10, 50, 108).rows(20, "1fr", "3fr")
    assert [(row.top, row.height) for row in rows] == [(10, 20), (34, 20), (58, 60)]


def test_a_headline_stresses_its_end_and_keeps_its_source():
    ruler, where = Ruler.of(Theme()), Location("own.yaml", 7)
    short = ruler.headline(Text("Walk it off", where), Area(0, 0, 120, 40))
    long = ruler.headline("Do not stand anywhere together", Area(0, 0, 120, 40))
    assert (short.lead, short.last, short.last.where) == ("Walk", "it off", where)
    assert long.last == "together"
    assert long.size < short.size
