import io
import pickle
import re
from typing import Annotated, Literal

import pytest
from PIL import Image
from pydantic import Field

from printkit.fields import Name, slug
from printkit.problems import Location, Problems, Text, UsageError
from printkit.validate.manifest import Manifest
from printkit.validate.models import Item, Model, unless_broken
from tests.read.packs import Deed, Hero, Slot, load


def hero(tmp_path, lines, **files):
    return load(tmp_path, {"heroes/a.yaml": f"name: Meg\nfa: 4\n{lines}"} | files)


def test_fields_are_forgiving(tmp_path):
    lines = "nfa: 7.0\nslot: MAIN\nclose: '–'\nabout:\nlook: {hair: Buzz cut, extras: Scarf}"
    meg = hero(tmp_path, lines)[0].first
    assert (meg.nfa, meg.slot, meg.close, meg.about) == (7, Slot.MAIN, None, "")
    assert (meg.look.hair, meg.look.extras) == ("buzz-cut", ("scarf",))


def test_places_survive_nesting_and_pickling(tmp_path):
    heroes, _ = hero(tmp_path, "look:\n  hair_colour: Rose\u0301\ndeeds:\n- cost: 1\n  title: Run")
    meg = pickle.loads(pickle.dumps(heroes)).first
    assert (meg.look.hair_colour, meg.look.hair_colour.where.line) == ("Rosé", 4)
    assert [meg.at("fa").line, meg.at("nfa").line, meg.deeds[0].at("title").line] == [2, 1, 7]
    assert {meg} == {heroes.first}


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("nfaa: 1", "3: `nfaa` is not a known key. Did you mean `nfa`?"),
        ("nfa: 1.5", "3: `nfa` must be a whole number, not `1.5`."),
        ("height: nan", "3: `height` must be a number, not `nan`."),
        ("slot: mian", "3: `slot` cannot be `mian`. Did you mean `main`?"),
        ("look:\n  hiar: bob", "4: `hiar` is not a known key. Did you mean `hair`?"),
        ("look:\n  hair: x", "4: `look.hair` cannot be `x`. Choose from `bob`, `buzz-cut`."),
        ("look: tall", "3: `look` must be a set of `key: value` lines, not `tall`."),
        ("deeds:\n- title: A\n- cost: 1", "5: `deeds` needs `title`. Add `title: …`."),
        ("deeds:\n- titel: A", "4: `titel` is not a known key. Did you mean `title`?"),
        ("close: d1", "3: `close`: A die has 2 to 100 sides, not 1."),
        ("id: ../../x", "3: `id`: An id has only letters, digits and hyphens. Try `x`."),
        (
            "main_weapon: " + "x" * 81,
            "3: `main_weapon`: This has 81 characters; the limit is 80. Shorten it.",
        ),
    ],
)
def test_wording(tmp_path, lines, expected):
    heroes, problems = hero(tmp_path, lines)
    assert (len(heroes), problems) == (0, [f"heroes/a.yaml:{expected}"])


class Drag(Model):
    effect: Literal["drag"]
    steps: int = Field(ge=1)


class Blind(Model):
    effect: Literal["blind"]


class Beast(Item):
    effects: tuple[Annotated[Drag | Blind, Field(discriminator="effect")], ...] = Field(
        min_length=1
    )
    prize: Name | Deed | None = None
    hits: int | Literal["all"] = 1


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("effects: [{effect: Drag, steps: 0}]", "`effects.steps` is `0`; it must be at least 1."),
        ("effects: [{effect: darg}]", "`effects` cannot be `darg`. Did you mean `drag`?"),
        ("effects: [{steps: 1}]", "`effects` needs `effect`. Add `effect: …`."),
        ("effects: []", "`effects` needs at least 1, and has 0. Add more."),
        ("effects: {effect: blind}", None),
        (
            "prize: {title: A, cost: x}\neffects: [{effect: blind}]",
            "`prize.cost` must be a whole number, not `x`.",
        ),
        (
            "hits: x\neffects: [{effect: blind}]",
            "`hits` must be a whole number or `all`, not `x`.",
        ),
    ],
)
def test_unions_give_one_message(tmp_path, lines, expected):
    _, problems = load(tmp_path, {"heroes/a.yaml": f"name: B\n{lines}"}, model=Beast)
    assert problems == ([f"heroes/a.yaml:2: {expected}"] if expected else [])


def test_rules_reach_the_good_fields_of_a_broken_item(tmp_path):
    lines = "nfa: 9\nslot: x\nhieght: 2\ndeeds: [{title: A, cost: x}, {cost: 5}]"
    heroes, _ = hero(tmp_path, lines)
    seen = []

    def costs(hero):
        for deed in hero.deeds:
            with unless_broken():
                seen.append(deed.cost)

    heroes.check(
        lambda hero: seen.append(hero.slot),
        lambda hero: seen.append(hero.height),
        lambda hero: seen.append((hero.id, hero.fa + hero.nfa, hero.at("nfa").line, hero.about)),
        costs,
    )
    assert seen == [("meg", 13, 3, ""), 5]


def test_references(tmp_path):
    files = {"heroes/b.yaml": "name: Bad\nfa: x", "heroes/c.yaml": "name: Unread\n fa: [\n"}
    heroes, _ = hero(tmp_path, "id: teacher", **files)
    problems = Problems()
    found = [
        heroes.find(Text(reference, Location("x.yaml", 7)), problems)
        for reference in ("MEG", "Teacher", "bad", "unread", "Megg")
    ]
    assert found == [heroes.first, heroes.first, None, None, None]
    assert [str(problem) for problem in problems] == [
        "x.yaml:7: There is no `Megg` among the heroes. Did you mean `Meg`?"
    ]
    with pytest.raises(UsageError, match="`teacher`"):
        heroes.find("teachre", problems)


def test_ids_are_safe_and_distinct():
    names = ["Олег", "Ζωή", "李", "مريم", "🧟", "💀", "../..", "<b>{{ 7*7 }}</b> & co", "Bill's"]
    ids = [slug(name) for name in names]
    assert all(re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", id_) and slug(id_) == id_ for id_ in ids)
    assert len(set(ids)) == len(names)
    assert (ids[0], ids[-1]) == ("oleg", "bills")


def png(size):
    saved = io.BytesIO()
    Image.new("1", size).save(saved, "PNG")
    return saved.getvalue()


def test_a_picture_is_relative_to_its_file(tmp_path):
    heroes, _ = hero(tmp_path, "portrait: ..\\art\\Meg.PNG", **{"art/meg.png": png((2, 2))})
    assert heroes.first.portrait == tmp_path / "art/meg.png"


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("megg.png", "Did you mean `meg.png`?"),
        ("../../secret.png", "outside the pack"),
        ("../../absent.png", "outside the pack"),
        ("link.png", "outside the pack"),
        ("C:\\meg.png", "absolute path"),
        ("/meg.png", "absolute path"),
        ("a.yaml", "not a PNG, JPEG, WebP or SVG"),
        ("huge.png", "64 million pixels"),
    ],
)
def test_faulty_pictures(tmp_path, path, words):
    (tmp_path / "secret.png").write_bytes(png((2, 2)))
    (tmp_path / "pack/heroes").mkdir(parents=True)
    (tmp_path / "pack/heroes/link.png").symlink_to(tmp_path / "secret.png")
    size = (8001, 8000) if path == "huge.png" else (2, 2)
    files = {"heroes/meg.png": png((2, 2)), "heroes/huge.png": png(size)}
    _, [problem] = hero(tmp_path / "pack", f"portrait: {path}", **files)
    assert problem.startswith("heroes/a.yaml:3: `portrait`: ")
    assert words in problem


def test_models_give_json_schemas():
    schema = Hero.model_json_schema()
    assert (schema["required"], schema["additionalProperties"]) == (["name", "fa"], False)
    assert schema["properties"]["name"]["maxLength"] == 80
    picture = {"type": "string", "contentMediaType": "image/*"}
    assert schema["properties"]["portrait"]["anyOf"][0] == picture
    assert "house_rules" in Manifest.model_json_schema()["properties"]
