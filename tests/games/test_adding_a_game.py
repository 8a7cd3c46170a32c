"""Adds the manual's example game to a copy of the project, changing no file that is there."""

import os
import re
import shutil
import subprocess
import sys

import pypdfium2 as pdfium
import pytest

from tests.packs import ROOT
from tests.pages import page_text

LISTING = re.compile(r"^`(\S+)`\n\n```\w+\n(.*?)^```", re.MULTILINE | re.DOTALL)


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    copy = tmp_path_factory.mktemp("project")
    for folder in ("printkit", "content", "templates", "fonts"):
        shutil.copytree(ROOT / folder, copy / folder)
    for name, text in LISTING.findall((ROOT / "docs/adding-a-game.md").read_text("utf-8")):
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        with (copy / name).open("x", encoding="utf-8") as new_file:
            new_file.write(text)
    return copy


def printkit(project, *arguments, status=0):
    command = [sys.executable, "-c", "from printkit.cli import main; main()", *arguments]
    environment = {**os.environ, "PYTHONPATH": str(project), "PYTHONUTF8": "1"}
    result = subprocess.run(
        command, cwd=project, env=environment, capture_output=True, encoding="utf-8"
    )
    assert result.returncode == status, result.stdout + result.stderr
    return " ".join((result.stdout + result.stderr).split())


def test_the_game_is_found_and_builds(project):
    printkit(project, "build", "lifeboat")
    (page,) = pdfium.PdfDocument((project / "output/lifeboat/pack.pdf").read_bytes())
    assert "ROLL CALL The Okafors: 4" in page_text(page)


def test_a_user_can_extend_it_and_is_held_to_its_rules(project):
    printkit(project, "init", "mine", "--extends", "lifeboat")
    printkit(project, "new", "party", "Stokers", "--pack", "mine")
    assert "stokers" in printkit(project, "list", "mine").lower()
    (project / "mine/parties/band.yaml").write_text("name: The band\nsize: 8\n", "utf-8")
    assert "parties/band.yaml:2: The boat has 6 seats." in printkit(
        project, "check", "mine", status=1
    )
