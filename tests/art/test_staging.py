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
