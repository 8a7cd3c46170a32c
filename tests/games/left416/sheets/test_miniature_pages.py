"""Miniatures in the finished PDF and in the files for cutting machines."""

from collections import Counter
from xml.etree import ElementTree

import pikepdf
import pytest

from printkit.art.descriptions.reader import read_description
from printkit.art.figures.completion import complete
from printkit.art.figures.infected import InfectedLook, special
from printkit.art.figures.look import Look
from printkit.art.figures.survivors import survivor
from printkit.art.geometry import Box
from tests.packs import write_pack
from tests.pages import MM, build, numerals

LONG_NAME = "Αικατερίνη Wolfeschlegelsteinhausen-Мельникова II"[:48]
MEG = """
- {name: "%s", id: %s, concept: Calm Clerk, fa: 4, nfa: 7, main_weapon: Uzi, goal: Get home.}
"""


def design_heights(content, matrix):
    """In millimetres, the height of the colours of `content` and of each design placed in it."""
    saved, path, heights, is_ink = [], [], [], False
    for operands, operator in pikepdf.parse_content_stream(content):
        match str(operator):
            case "q":
                saved.append((matrix, is_ink))
            case "Q":
                matrix, is_ink = saved.pop()
            case "cm":
                matrix = pikepdf.Matrix(*operands) @ matrix
            case "rg":
                is_ink = max(operands) < 0.1  # The line swells below the feet.
            case "m" | "l" if not is_ink:
                path.append(matrix.transform(tuple(map(float, operands)))[1])
            case "f*" | "B*" | "S" | "n" as ending:
                heights += [] if ending == "n" else path  # A clip paints nothing.
                path = []
            case "Do":
                form = content.Resources.XObject[operands[0]]
                own = pikepdf.Matrix(form.Matrix) if "/Matrix" in form else pikepdf.Matrix()
                yield from design_heights(form, own @ matrix)
    if heights:
        yield (max(heights) - min(heights)) / MM


def sides_printed(printed, figure, scale):
    """How many designs on the first page are as tall as the figure should be, within 0.1 mm."""
    wanted = Box(*figure.silhouette.bounds).height * scale / 93
    with pikepdf.open(printed.path) as pdf:
        heights = design_heights(pdf.pages[0], pikepdf.Matrix())
        return sum(abs(height - wanted) < 0.1 for height in heights)


@pytest.fixture(scope="module")
def usual(tmp_path_factory):
    return build(tmp_path_factory.mktemp("minis"), "--only", "minis", "--svg")


def cut_paths(printed):
    for file in sorted(printed.path.parent.glob("*.svg")):
        (layer,) = (each for each in ElementTree.parse(file).getroot() if each.get("id") == "cut")
        yield [path.get("d") for path in layer]


def test_everyone_is_there_with_a_horde_figure_for_each_token(usual):
    ids = {id_ for page in usual.manifest for id_ in page["ids"]}
    assert {"bill", "zoey", "horde", "boomer", "smoker", "hunter", "witch", "tank"} < ids
    assert set(numerals("left-416-dead", "minis:horde")) >= set(range(1, 13))
    assert usual.text.count("YOU") == 3
    assert usual.text.count("BILL") == 3  # front, back and floor
    assert usual.text.count("SCORE") == 1


def test_spare_room_goes_to_more_of_the_horde(usual):
    assert len(usual.manifest) == 2
    assert sum(map(len, cut_paths(usual))) > 8 + 1 + 12 + 5


def test_a_machine_gets_one_closed_path_for_each_figure(usual):
    paths = [path for page in cut_paths(usual) for path in page]
    assert all(path.count("M") == 1 and path.endswith("Z") for path in paths)


@pytest.mark.parametrize("format_", ["a-frame", "flat"])
def test_a_page_holds_eighteen(tmp_path, format_):
    printed = build(tmp_path, "--only", "minis:horde", "--players", 6, "--minis", format_, "--svg")
    assert len(next(cut_paths(printed))) >= 18


@pytest.mark.parametrize(("seed", "scale"), [("ann", 15), ("bea", 28), ("cal", 41), ("dov", 54)])
def test_the_height_in_the_pdf_is_right(tmp_path, seed, scale):
    pack = write_pack(tmp_path / "pack", {"survivors/a.yaml": MEG % (seed, seed)})
    printed = build(tmp_path / "out", pack, "--only", f"minis:{seed}", "--scale", scale)
    figure = survivor(complete(Look(), seed, read_description(seed, "Calm Clerk")), seed, "uzi")
    assert sides_printed(printed, figure, scale) == 2
    assert sides_printed(printed, figure, scale + 0.3) == 0


@pytest.mark.parametrize("format_", ["a-frame", "flat"])
def test_a_tank_at_the_largest_scale_is_not_shrunk(tmp_path, format_):
    printed = build(tmp_path, "--only", "minis:tank", "--scale", 54, "--minis", format_)
    assert [page["ids"] for page in printed.manifest] == [["tank"]]
    assert sides_printed(printed, special(InfectedLook(body="tank"), "tank"), 54) == 2


def test_a_design_is_embedded_once(tmp_path):
    manifest = "title: Mob\nextends: left-416-dead\nhouse_rules: {tokens_per_survivor: 6}\n"
    pack = write_pack(tmp_path / "pack", manifest=manifest)
    printed = build(tmp_path / "out", pack, "--only", "minis:horde", "--players", 8, "--scale", 15)
    assert numerals(pack, "minis:horde", players=8, scale=15)[48] == 3
    with pikepdf.open(printed.path) as pdf:
        streams = [each for each in pdf.objects if isinstance(each, pikepdf.Stream)]
        forms = [each.read_bytes() for each in streams if each.get("/Subtype") == "/Form"]
    designs = Counter(form for form in forms if len(form) > 3000 and b" Do" not in form)
    assert 48 <= len(designs) < 60
    assert set(designs.values()) == {1}


@pytest.mark.parametrize("format_", ["a-frame", "flat"])
def test_the_longest_name_prints_at_the_smallest_scale(tmp_path, format_):
    pack = write_pack(tmp_path / "pack", {"survivors/a.yaml": MEG % (LONG_NAME, "kat")})
    options = "--only", "minis:kat", "--scale", 15, "--minis", format_, "--paper", "letter"
    assert build(tmp_path / "out", pack, *options).text.count("ΑΙΚΑΤΕΡ") >= 2
