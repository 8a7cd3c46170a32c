"""A building that cannot be made is refused at the line to mend."""

import re

import pytest

from printkit.problems import Problems
from printkit.validate.buildings import Building, check_building
from printkit.validate.opening import open_pack
from tests.art.buildings.shipped import TOWN
from tests.packs import write_pack

HUT = "width: 6\ndepth: 4\nwings:\n"
WING = "  - {side: back, width: 3, depth: 2}\n"


def problems_in(folder, text, scale=28):
    write_pack(folder, {"buildings/hut.yaml": "name: Hut\n" + text})
    problems = Problems()
    buildings = open_pack(str(folder), problems).items("buildings", Building, problems)
    buildings.check(lambda building: check_building(building, scale, problems))
    return [problem for problem in problems if problem.where.file.endswith("hut.yaml")]


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("width: 0\ndepth: 4", 2, "width"),
        ("width: 4\ndepth: -1", 3, "depth"),
        ("width: 4\ndepth: .nan", 3, "depth"),
        ("width: 4", 1, "needs a `depth`"),
        ("width: 4\ndepth: 0.5", 3, "too small to fold at 28 mm scale"),
        ("width: 4\ndepth: 4\nstoreys: 7", 4, "6"),
        ("width: 4\ndepth: 4\nroof: dome", 4, "gable"),
        ("width: 4\ndepth: 4\nroof: hip\npitch: 90", 5, "75"),
        ("width: 4\ndepth: 4\npitch: 40", 4, "only a gable, shed or hip"),
        ("width: 4\ndepth: 4\nheight: 9", 4, "`storeys`"),
        ("width: 40\ndepth: 39\nstoreys: 6", 2, "pages’ worth of card"),
        ("width: 4\ndepth: 4\nstorey_height: 1.5", 4, "taller than its wall"),
        ("width: 4\ndepth: 4\nfacade:\n  wear: 1\n  picture: train", 6, "has no `picture`"),
        (HUT + "  - side: left\n    depth: 2\n    width: 4.5", 7, "which is 4 m long"),
        (HUT + "  - side: back\n    width: 3\n    depth: 2\n    offset: 4", 8, "reaches 7 m"),
        (HUT + "  - side: back\n    width: 3\n    depth: 0.3", 7, "too small to fold"),
        (HUT + WING + WING, 6, "meets wing 1"),
        (HUT + WING + WING.replace("}", ", offset: 3}"), 6, "meets wing 1"),
        (HUT + WING + "lift_off: true", 5, "the lid comes down to 2.41 m"),
        (HUT + WING + "facade: {ground: {back: [door, door, door]}}", 5, "no room on the back"),
        (HUT + WING.replace("}", ", facade: {door: door}}"), 5, "against the building"),
        (HUT + WING.replace("}", ", pitch: 30}"), 5, "only a gable, shed or hip"),
        (HUT + WING.replace("back", "top"), 5, "front"),
        ("width: 4\ndepth: 4\nextras: [porch]", 4, "no place for the porch"),
        ("width: 4\ndepth: 4\noverhang: 0.5", 4, "only a gable, shed or hip"),
        ("shape: crate\nstoreys: 2", 3, "a crate has only a size"),
        ("shape: crate\nwidth: 1\nheight: 0.2", 4, "too small to fold"),
    ],
)
def test_fault_is_located(tmp_path, text, line, words):
    [problem] = problems_in(tmp_path, text)
    assert problem.where.line == line
    assert words in problem.message


def test_what_folds_depends_on_the_scale(tmp_path):
    crate = "shape: crate\nheight: 0.5"
    assert not problems_in(tmp_path, crate, 28)
    assert "at 15 mm scale" in problems_in(tmp_path, crate, 15)[0].message


@pytest.mark.parametrize(
    "text", ["shape: car\nwidth: {}", "width: {}\ndepth: 4\nfacade: {{door: none}}"]
)
def test_the_size_suggested_is_accepted(tmp_path, text):
    problems = problems_in(tmp_path, text.format(0.3), 15)
    suggested = re.search(r"Make it ([\d.]+) m", problems[0].message)[1]
    assert not problems_in(tmp_path, text.format(suggested), 15)


def test_faults_come_in_one_run(tmp_path):
    problems = problems_in(tmp_path, "width: 0.2\ndepth: 0.3\npitch: 30\nfacade: {wear: 9}")
    assert [problem.where.line for problem in problems] == [2, 3, 4, 5]


def test_the_town_can_be_made_at_every_scale():
    problems = Problems()
    for scale in (15, 20, 28, 32, 54):
        TOWN.check(lambda building, scale=scale: check_building(building, scale, problems))
    assert len(list(TOWN)) >= 24
    assert not list(problems)
