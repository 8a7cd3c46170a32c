import re
from dataclasses import fields

import pytest

from printkit import resources
from printkit.games.left416 import GAME
from printkit.options import Ink, Options, Paper
from printkit.problems import ContentError, Problems, UsageError
from printkit.validate.manifest import Manifest
from printkit.validate.models import Model
from printkit.validate.opening import open_pack
from tests.packs import ROOT
from tests.read.packs import Deed, load, write

CAST = "- {name: Ann, fa: 1}\n- {name: Bob, fa: 1}\n- {name: Cy, fa: 1}"


class Numbers(Model):
    points: int
    kit: tuple[str, ...]
    horde: Deed


def extending(tmp_path, manifest, base="", files=None):
    write(tmp_path / "base", {"pack.yaml": base, "heroes/cast.yaml": CAST})
    own = {"pack.yaml": f"extends: ../base\n{manifest}"} | (files or {})
    return write(tmp_path / "My Pack", own)


def opened(folder):
    problems = Problems()
    return open_pack(str(folder), problems), [str(problem) for problem in problems]


def test_a_pack_adds_replaces_and_omits(tmp_path):
    files = {"heroes/a.csv": "name,fa\nDee,2\nANN,2"}
    heroes, problems = load(extending(tmp_path, "omit: {heroes: bob}", files=files))
    assert problems == []
    assert [(hero.id, hero.fa) for hero in heroes] == [("ann", 2), ("cy", 1), ("dee", 2)]
    assert heroes.first.id == "dee"
    assert heroes["cy"].where.file == "../base/heroes/cast.yaml"


def test_omitting_everything(tmp_path):
    heroes, problems = load(extending(tmp_path, "omit: {heroes: all}"))
    assert (heroes.ids, problems) == ((), [])


def test_faulty_omissions_and_duplicates(tmp_path):
    files = {"heroes/a.yaml": "name: Dee\nfa: 1", "heroes/b.yaml": "name: dee\nfa: 1"}
    _, problems = load(extending(tmp_path, "omit:\n  heroes: [Bobb]\n  heros: [x]", files=files))
    assert "b.yaml:1: The id `dee` is already taken by heroes/a.yaml:1" in problems[0]
    assert problems[1].startswith("pack.yaml:3: `Bobb` cannot be left out")
    assert problems[2].startswith("pack.yaml:4: `heros` is not a kind")


def test_which_pack_is_meant(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    bundled = open_pack(None, Problems())
    assert (bundled.id, bundled.at("title").bundled) == ("left-416-dead", True)
    with pytest.raises(UsageError, match="Did you mean `left-416-dead`"):
        open_pack("left-416-ded", Problems())
    with pytest.raises(UsageError, match=r"has no pack\.yaml"):
        open_pack(".", Problems())
    write(tmp_path, {"pack.yaml": "title: Mine\nextends: left-416-dead"})
    own = open_pack(None, Problems())
    assert (own.title, own.game, own.at("title").bundled) == ("Mine", "left416", False)
    assert own.at("rules").file == "left-416-dead/pack.yaml"


@pytest.mark.parametrize(
    ("manifest", "base", "words"),
    [
        ("", "extends: ../My Pack", "../base/pack.yaml:1: .* loop"),
        ("", "extends: .", "loop"),
        ("", "extends: left-416-ded", "Did you mean `left-416-dead`"),
        ("", "extends: /tmp", "relative"),
        ("", "extends: ..", "nor a folder with a pack.yaml"),
        ("format: 2\nnovelty: 1", "", "^pack.yaml:2: .* Upgrade printkit.$"),
        ("game: chess", "", "pack.yaml:2: .* no game `chess`"),
    ],
)
def test_chains_that_cannot_be_followed(tmp_path, manifest, base, words):
    with pytest.raises(ContentError, match=words):
        opened(extending(tmp_path, manifest, base))


def test_a_chain_has_a_limit(tmp_path):
    for n in range(11):
        write(tmp_path / str(n), {"pack.yaml": f"extends: ../{n + 1}" if n < 10 else ""})
    assert len(opened(tmp_path / "1")[0].layers) == 10
    with pytest.raises(ContentError, match="at most 10 packs"):
        opened(tmp_path / "0")


def test_options_are_inherited_and_bad_ones_leave_the_rest(tmp_path):
    base = "paper: Letter\nplayers: 3\nout: x\nscenario: a\nsurvivors: [a]\ncredits: One"
    own = "players: 9\nink: Color\nhard_mode: Yes\nonly: card\ncredits: Two"
    pack, problems = opened(extending(tmp_path, own, base, {"survivors/a.yaml": ""}))
    assert problems == ["pack.yaml:2: `players` is `9`; it must be at most 8."]
    assert pack.options == Options(
        players=3, paper=Paper.LETTER, ink=Ink.COLOUR, hard_mode=True, only=("card",), scenario="a"
    )
    assert (pack.id, pack.title, pack.credits) == ("my-pack", "My Pack", "One\n\nTwo")


def test_every_option_has_a_key_but_those_that_no_pack_should_inherit():
    options = {option.name for option in fields(Options)}
    assert options - set(Manifest.model_fields) == {"own", "publish"}


@pytest.mark.parametrize("out", ["../x", "/x", "C:\\x", "a\\..\\..\\x", ".git/hooks", "link/x"])
def test_out_stays_in_the_working_folder(tmp_path, monkeypatch, out):
    monkeypatch.chdir(write(tmp_path / "pack", {"pack.yaml": f"out: {out}"}))
    (tmp_path / "pack/link").symlink_to(tmp_path)
    pack, [problem] = opened(".")
    assert pack.options.out is None
    assert "inside the working folder" in problem


def test_a_theme_changes_only_what_it_names(tmp_path):
    base = "theme: {office: Ministry, colours: {signal: '#F00', danger: '000000'}}"
    own = "theme: {colours: {Danger: '#112233'}, fonts: {fallback: a.ttf}}"
    font = (resources.FONTS / "Cousine_400Regular.ttf").read_bytes()
    folder = extending(tmp_path, own, base, {"a.ttf": font, "templates/theme.css": ""})
    pack, problems = opened(folder)
    assert (pack.theme.office, pack.theme.emblem, problems) == ("Ministry", "office", [])
    assert dict(pack.theme.colours) == {"signal": "#ff0000", "danger": "#112233"}
    assert pack.theme.fallback_fonts == (folder / "a.ttf",)
    assert pack.theme.template_folders == (folder / "templates",)


def test_a_faulty_theme(tmp_path):
    text = (
        "theme:\n emblem: ofice\n colours:\n  signl: '#fff'\n  ink: red\n fonts: {body: pack.yaml}"
    )
    _, problems = opened(write(tmp_path, {"pack.yaml": text}))
    expected = ["Did you mean `office`?", "Did you mean `signal`?", "not a colour", "TrueType"]
    assert [words in text for words, text in zip(expected, problems, strict=True)] == [True] * 4


BASE_RULES = "rules: {points: 11, kit: [a, b], horde: {title: Horde, cost: 5}}"


def numbers(tmp_path, house_rules, base=BASE_RULES):
    problems = Problems()
    pack = open_pack(str(extending(tmp_path, f"house_rules:\n{house_rules}", base)), problems)
    return pack.rules(Numbers, problems), [str(problem) for problem in problems]


def test_house_rules_merge_deeply(tmp_path):
    rules, problems = numbers(tmp_path, "  kit: [c]\n  horde:\n    cost: 6")
    assert (rules.points, rules.kit, rules.horde) == (11, ("c",), Deed(title="Horde", cost=6))
    assert (str(rules.horde.at("cost")), problems) == ("pack.yaml:5", [])
    assert rules.at("points").file == "../base/pack.yaml"


def test_faulty_house_rules_are_left_out(tmp_path):
    rules, problems = numbers(tmp_path, "  points: 12\n  horde: {cost: x}\n  kitt: []")
    assert (rules.points, rules.horde.cost) == (12, 5)
    assert [problem[:11] for problem in problems] == ["pack.yaml:4", "pack.yaml:5"]


def test_faulty_base_rules_stop_the_run(tmp_path):
    with pytest.raises(ContentError, match="needs `points`"):
        numbers(tmp_path, "", base="rules: {kit: []}")


def test_a_pack_with_no_numbers_is_told_to_extend_one(tmp_path):
    with pytest.raises(ContentError, match=r"^pack.yaml:1: [^\n]*extends: left-416-dead[^\n]*$"):
        opened(write(tmp_path, {}))[0].rules(Numbers, Problems())


def test_the_manuals_samples_make_a_legal_pack(tmp_path):
    manual = (ROOT / "docs/packs.md").read_text(encoding="utf-8")
    samples = dict(re.findall(r"(?s)```(yaml|markdown)\n(.*?)```", manual))
    rows = re.findall(r"(?m)^\| ((?:Name|Meg) .*) \|$", manual)
    files = {
        "pack.yaml": samples["yaml"],
        "rules/mine.md": samples["markdown"],
        "survivors/cast.csv": "\n".join(rows).replace(" | ", ";"),
    }
    problems = Problems()
    pack = open_pack(str(write(tmp_path, files)), problems)
    content = GAME.validate(pack, pack.options, problems)
    assert list(problems) == []
    assert ("meg" in content.survivors, "bill" in content.survivors) == (True, False)
