"""Installs the manual's example game as a package of its own, and uses it."""

import os
import re
import subprocess
import sys
import tomllib

import pypdfium2 as pdfium
import pytest

from tests.packs import ROOT, problems_of, write_pack
from tests.pages import page_text

LISTING = re.compile(r"^`(\S+)`\n\n```\w+\n(.*?)^```", re.MULTILINE | re.DOTALL)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A folder as pip would leave it, but that it also has two of printkit's own names."""
    folder = tmp_path_factory.mktemp("site")
    files = dict(LISTING.findall((ROOT / "docs/adding-a-game.md").read_text("utf-8")))
    ((group, points),) = tomllib.loads(files.pop("pyproject.toml"))["project"][
        "entry-points"
    ].items()
    lines = [f"[{group}]", *map(" = ".join, points.items()), "gone = not.installed"]
    files |= {
        "lifeboat-1.0.dist-info/METADATA": "Name: lifeboat\nVersion: 1.0\n",
        "lifeboat-1.0.dist-info/entry_points.txt": "\n".join(lines),
        "lifeboat/templates/base.html": "Not this.",
        "lifeboat/content/blank/pack.yaml": "title: Not this",
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    (folder / "work").mkdir()
    return folder


def printkit(site, *arguments, status=0):
    command = [sys.executable, "-m", "printkit", *arguments]
    path = os.pathsep.join(map(str, (ROOT, site)))
    environment = {**os.environ, "PYTHONPATH": path, "PYTHONUTF8": "1"}
    result = subprocess.run(
        command, cwd=site / "work", env=environment, capture_output=True, encoding="utf-8"
    )
    assert result.returncode == status, result.stdout + result.stderr
    return " ".join((result.stdout + result.stderr).split())


def test_the_game_is_found_and_builds(site):
    printkit(site, "build", "lifeboat")
    (page,) = pdfium.PdfDocument((site / "work/output/lifeboat/pack.pdf").read_bytes())
    assert "ROLL CALL The Okafors: 4" in page_text(page)


def test_a_user_can_extend_it_and_is_held_to_its_rules(site):
    printkit(site, "init", "mine", "--extends", "lifeboat")
    assert "extends: lifeboat\n" in (site / "work/mine/pack.yaml").read_text("utf-8")
    printkit(site, "new", "party", "Stokers", "--pack", "mine")
    (site / "work/mine/parties/band.yaml").write_text("name: The band\nsize: 8\n", "utf-8")
    said = printkit(site, "check", "mine", status=1)
    assert "parties/band.yaml:2: The boat has 6 seats." in said


def test_it_cannot_replace_a_pack_of_printkits(site):
    assert printkit(site, "list", "blank").startswith("My game")


def test_a_game_that_is_not_installed_is_asked_for(tmp_path):
    (problem,) = problems_of(write_pack(tmp_path, manifest="game: lifeboat"))
    assert "install it" in problem.message
