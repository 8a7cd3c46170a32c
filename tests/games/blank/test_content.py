import pytest

from printkit.games.blank.sheets.characters import crowd_figure
from printkit.games.blank.sheets.posters import paginated
from tests.packs import content_of, line_of, problems_of, write_pack


def game(folder, **files):
    names = {"people": "characters/all.csv", "listed": "characters/all.yaml", "rules": "rules/1.md"}
    return write_pack(folder, {names.get(k, k): x for k, x in files.items()}, "extends: blank\n")


def drawn(pack):
    content = content_of(pack)
    return {who.id: content.likeness(who) for who in content.characters}


def test_any_column_is_a_stat_under_its_own_heading(tmp_path):
    table = "Name,HP,%,Age,Focus,Height,Hair,Qty,Hit Dice (d8)\nAl,007,5,112,3,6 ft,bob,2,=2+1\n"
    (al,) = content_of(game(tmp_path, people=table)).characters
    assert al.stats == {
        "HP": "007",
        "%": "5",
        "Age": "112",
        "Focus": "3",
        "Height": "6 ft",
        "Hit Dice (d8)": "=2+1",
    }
    assert (al.look.hair, al.copies) == ("bob", 2)
    assert problems_of(tmp_path) == []


def test_characters_may_be_in_several_tables(tmp_path):
    monsters = {"characters/monsters.csv": "Name,HP\nRat,1\n"}
    pack = game(tmp_path, people="Name,HP\nAl,3\n", **monsters)
    assert content_of(pack).characters.ids == ("al", "rat")


def test_yaml_may_nest_its_stats_or_not(tmp_path):
    listed = "name: Al\nhp: 3\nhair: bob\nlook: {age: old}\nstats: {Might: 2}\nspells: [Fog, Ice]\n"
    (al,) = content_of(game(tmp_path, listed=listed)).characters
    assert al.stats == {"HP": "3", "Might": "2", "Spells": "Fog, Ice"}
    assert (al.look.hair, al.look.age) == ("bob", "old")


@pytest.mark.parametrize(
    ("files", "code", "line"),
    [
        ({"people": "Name,Concpet\nAl,Bard\n"}, "unknown-key", "Name,Concpet"),
        ({"people": "Name,Holds\nAl,sword\nBo,trombone\n"}, "no-drawing", "Bo,trombone"),
        ({"people": "Name,Holds\nAl,lost.png\n"}, None, "Al,lost.png"),
        ({"people": "Name,Look: Hair\nAl,bobb\n"}, None, "Al,bobb"),
        ({"people": "Name,Copies\nAl,101\n"}, None, "Al,101"),
        (
            {"people": "Name,Copies\n" + "".join(f"N{n},100\n" for n in range(12))},
            "limit",
            "N10,100",
        ),
        ({"rules": "# A\n\nText.\n\n![](nobody)\n"}, "unknown-reference", "![](nobody)"),
        ({"rules": "# A\n\n![](../../x.png)\n"}, "picture", "![](../../x.png)"),
    ],
)
def test_a_fault_is_reported_at_its_line(tmp_path, files, code, line):
    (problem,) = problems_of(game(tmp_path, **files))
    assert line_of(tmp_path, problem) == line
    assert code in (None, problem.code)


def test_a_fantasy_cast_is_dressed_and_armed_as_one(tmp_path):
    table = (
        "Name,Race,Class,Weapon\nA,Elf,Ranger,bow\nB,Human,Rogue,knife\nC,Human,Guard,torch\n"
        "D,Dwarf,Fighter,axe and shield\nE,,,\nF,Goblin,Archer,\n"
    )
    found = {
        id_: (who.drawn.top, who.weapon) for id_, who in drawn(game(tmp_path, people=table)).items()
    }
    assert found == {
        "a": ("ranger", "longbow"),
        "b": ("leathers", "dagger"),
        "c": ("chainmail", "flaming-torch"),
        "d": ("chainmail", "battle-axe"),
        "e": ("peasant", None),
        "f": ("ranger", "longbow"),
    }
    dwarf = drawn(tmp_path)["d"].drawn
    assert (dwarf.build, dwarf.accessories) == ("dwarf", ("shield",))


def test_a_modern_cast_stays_modern_and_is_clean_unless_it_says_not(tmp_path):
    rows = "".join(f"N{n},Student,\n" for n in range(20))
    table = f"Name,Concept,Holds\nA,Guard,torch\nB,Wizard,\nC,Blood-soaked nurse,\n{rows}"
    people = drawn(game(tmp_path, people=table))
    assert (people["a"].drawn.top, people["a"].weapon) == ("police", "torch")
    assert [id_ for id_, who in people.items() if who.drawn.wear != "clean"] == ["c"]


def test_a_crowd_is_not_one_figure_repeated(tmp_path):
    (who,) = drawn(game(tmp_path, people="Name,Concept,Copies\nBandit,Brigand,3\n")).values()
    assert len({crowd_figure(who, number).bounds for number in range(3)}) == 3


def test_a_building_has_no_wear_and_suits_a_fantasy(tmp_path):
    inn = {"buildings/inn.yaml": "{name: Inn, width: 5, depth: 4}"}
    (modern,) = content_of(game(tmp_path, **inn)).buildings
    (old,) = content_of(game(tmp_path, people="Name,Concept\nA,Knight\n")).buildings
    assert (modern.facade.wear, modern.roof) == (0, "flat")
    assert (old.facade.wear, old.roof, old.facade.period) == (0, "gable", "old")


def test_a_neutral_theme_keeps_a_building_s_wear(tmp_path):
    inn = {"buildings/inn.yaml": "name: Inn\nwidth: 5\ndepth: 4\nfacade:\n  wear: 3\n"}
    assert not problems_of(game(tmp_path, **inn))
    assert content_of(tmp_path).buildings["inn"].facade.wear == 3


def test_a_title_starts_a_poster_and_a_file_without_one_is_named_after_itself(tmp_path):
    text = "Before.\n\n# One\nLede.\n## Example\nA.\n\nTwo\n===\n## Example\nB.\n"
    posters = content_of(game(tmp_path, **{"rules/2-magic_items.md": text})).posters
    assert [(x.title, x.lede, len(x.sections)) for x in posters] == [
        ("Magic items", "Before.", 0),
        ("One", "Lede.", 1),
        ("Two", "", 1),
    ]


def test_a_long_section_is_shared_among_pages_with_no_row_lost(tmp_path):
    rows = [f"Row {n}" for n in range(90)]
    text = "# Loot\n## Table\n|A|B|\n|-|-|\n" + "".join(f"|{row}|x|\n" for row in rows)
    (poster,) = content_of(game(tmp_path, rules=text)).posters
    tables = [section.blocks[0] for (section,) in paginated(poster)]
    assert [row[0] for table in tables for row in table.rows] == rows
    assert {table.head for table in tables} == {("A", "B")}
    sizes = [len(table.rows) for table in tables]
    assert len(sizes) > 2
    assert min(sizes) > max(sizes) * 0.7
