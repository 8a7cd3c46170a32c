import os

import pytest
from PIL import Image

from printkit.draw.template_loader import files_named
from tests.read.packs import Rule, load, write

MEG = "name: Meg\nfa: 1"


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("heros/meg.yaml", "heros:1: The files in `heros` are not read. Did you mean `heroes`?"),
        ("rule/extra.md", "Did you mean `rules`?"),
        ("drafts/meg.yaml", "drafts:1: warning: The files"),
        ("heroes/meg.yaml.txt", "heroes/meg.yaml.txt:1: This file is not read"),
        ("heroes/cast.ods", "This file is not read"),
        ("heroes/meg.md", "This file is not read"),
        ("cast.csv", "cast.csv:1: This file is not read"),
        ("rules.md", "rules.md:1: This file is not read"),
        ("house-rules.md", "warning: This file is not read. Rules text belongs in rules/"),
        ("Heroes.ods", "warning: This file is not read. Content belongs in heroes/, as .yaml"),
        ("theme.css", "warning: This file is not read. Templates and styles belong in templates/"),
        ("hero/cast.ods", "warning: The files in `hero` are not read. Did you mean `heroes`?"),
        ("template/theme.css", "Did you mean `templates`?"),
        ("my variants/house-rules.md", "Rules text belongs in rules/"),
        (
            "templates/card.html",
            "warning: No page uses this file. Move it to `templates/left416/card.html`",
        ),
        ("templates/yonkers/cover.html", "Move it to `templates/left416/cover.html`"),
        ("templates/left416/theme.css", "Move it to `templates/theme.css`"),
        ("templates/base.html.txt", "Move it to `templates/base.html`"),
        ("templates/mine.css", "belong in `templates/theme.css`"),
    ],
)
def test_content_that_would_go_unread_is_reported(tmp_path, path, words):
    _, [problem] = load(tmp_path, {path: MEG})
    assert words in problem


def test_other_files_are_no_fault(tmp_path):
    others = """README.md LICENSE Makefile heroes/README.md heroes/meg.JPG NOTES.md
        heroes/meg.jfif heroes/Thumbs.db
        heroes/.DS_Store heroes/meg.yaml~ fonts/a.ttf fonts/OFL.txt output/x/a.yaml docs/guide.md
        .github/workflows/ci.yml base/pack.yaml base/heroes/a.yaml"""
    heroes, problems = load(tmp_path, dict.fromkeys(others.split(), "") | {"Heroes/m.yaml": MEG})
    assert (heroes.ids, problems) == (("meg",), [])


@pytest.mark.parametrize(
    ("link", "target"),
    [("heroes/meg.yaml", "meg.yaml"), ("heroes", "."), ("heroes/more", "."), ("templates/a", ".")],
)
def test_links_out_of_the_pack_are_refused(tmp_path, link, target):
    outside = write(tmp_path / "outside", {"meg.yaml": MEG})
    pack = write(tmp_path / "pack", {})
    (pack / link).parent.mkdir(exist_ok=True)
    (pack / link).symlink_to(outside / target)
    heroes, [problem] = load(pack)
    assert not heroes
    assert problem.startswith(f"{link}:1: ")
    assert "outside the pack" in problem


def test_links_inside_the_pack_work_and_loops_end(tmp_path):
    write(tmp_path, {".store/meg.yaml": MEG, "heroes/.keep": ""})
    (tmp_path / "heroes/meg.yaml").symlink_to("../.store/meg.yaml")
    (tmp_path / "heroes/again").symlink_to(".")
    (tmp_path / "heroes/self.yaml").symlink_to("self.yaml")
    os.mkfifo(tmp_path / "heroes/pipe.yaml")
    heroes, problems = load(tmp_path)
    assert heroes.ids == ("meg",)
    assert [problem.split(":")[0] for problem in problems] == [
        "heroes/pipe.yaml",
        "heroes/self.yaml",
    ]


def test_markdown_sections(tmp_path):
    text = (
        "# Title\n<!-- a note\n## Not this -->\n## First\n\nOne\n### Deeper\n"
        "```\n## Nor this\n```\n## Second {#other}\nTwo\n"
    )
    data = text.replace("\n", "\r\n").encode("utf-8-sig")
    rules, problems = load(tmp_path, {"rules/a.md": data}, "rules", Rule)
    assert (rules.ids, problems) == (("first", "other"), [])
    assert rules["first"].text == "One\n### Deeper\n```\n## Nor this\n```"
    assert (rules["first"].where.line, rules["first"].text.where.line) == (4, 6)
    assert rules["other"].name == "Second"


def test_markdown_that_would_be_lost_is_reported(tmp_path):
    _, problems = load(tmp_path, {"rules/a.md": "Stray\n## A\nx\n##B\ny\n## C\n"}, "rules", Rule)
    assert [problem.split(": ")[0][-1] for problem in problems] == ["1", "4", "6"]


def test_markdown_has_a_limit(tmp_path):
    _, [problem] = load(tmp_path, {"rules/a.md": "-\n" * 20_000}, "rules", Rule)
    assert "20,000 lines" in problem


def test_templates_that_others_name_are_used(tmp_path):
    files = {
        "templates/Base.html": '{% include "club.html" %}{% include "badges/" ~ id ~ ".html" %}',
        "templates/club.html": "{{ stylesheet('club.css') }}",
        "templates/club.css": "",
        "templates/badges/meg.html": "",
        "templates/left416/cover.css": "",
    }
    assert load(tmp_path, files)[1] == []


def test_paths_match_in_any_letter_case(tmp_path):
    base = write(tmp_path / "Base", {"Art/Faces/.keep": "", "templates/Left416/CARD.css": ""})
    (base / "pack.yaml").rename(base / "Pack.YAML")
    Image.new("RGB", (9, 9), "red").save(base / "Art/Faces/Meg.jfif", "JPEG")
    meg = f"{MEG}\nportrait: ../../base/art/FACES/meg.JFIF"
    heroes, problems = load(
        tmp_path / "own", {"pack.yaml": "extends: ../BASE", "heroes/m.yaml": meg}
    )
    assert (heroes["meg"].portrait.name, problems) == ("Meg.jfif", [])
    assert files_named("left416/card.css", (base / "templates",))
