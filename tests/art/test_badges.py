from collections import Counter
from typing import NamedTuple

from printkit.art.chance import lot
from printkit.art.figures.look import Look
from printkit.art.signs import EMBLEMS
from printkit.art.signs.badges import badges
from tests.packs import content_of, problems_of, write_pack
from tests.pages import build


class Person(NamedTuple):
    id: str
    look: Look = Look()
    is_row: bool = False


def crowd(size):
    return tuple(Person(f"person-{number}") for number in range(size))


def test_nobody_shares_an_emblem_until_all_are_taken():
    assert set(badges(crowd(len(EMBLEMS))).values()) == set(EMBLEMS)
    assert set(Counter(badges(crowd(2 * len(EMBLEMS))).values()).values()) == {2}


def test_an_id_keeps_its_own_emblem_while_that_is_free():
    taken = set()
    for who, dealt in badges(crowd(20)).items():
        own = lot(who, "emblem", EMBLEMS)
        assert (dealt == own) is (own not in taken)
        taken.add(dealt)


def test_a_newcomer_changes_nobody_else():
    assert badges(crowd(20)).items() <= badges(crowd(21)).items()


def test_a_named_emblem_is_kept_and_nobody_else_draws_it():
    [wanted] = badges(crowd(1)).values()
    dealt = badges((*crowd(1), *(Person(twin, Look(emblem=wanted)) for twin in ("ann", "bo"))))
    assert dealt["ann"] == dealt["bo"] == wanted != dealt["person-0"]


def test_a_new_survivor_is_not_printed_with_a_bundled_ones_emblem(tmp_path):
    ids = (f"meg-{number}" for number in range(1000))
    rival = next(each for each in ids if lot(each, "emblem", EMBLEMS) == "bolt")
    meg = f"id: {rival}\nname: Meg\nconcept: Cook\nfa: 4\nnfa: 7\nmain_weapon: Uzi\ngoal: Live.\n"

    def miniature(folder, look):
        files = {"survivors/meg.yaml": f"{meg}look: {look}"}
        pack = write_pack(folder / "pack", files, "extends: left-416-dead")
        [page] = build(folder / "out", pack, "--only", f"minis:{rival}").pdf
        return page.render().to_pil()

    assert miniature(tmp_path / "drawn", "{}") != miniature(tmp_path / "named", "{emblem: bolt}")


def test_a_new_last_row_changes_nobody_in_a_later_file():
    rows = tuple(Person(f"row-{number}", is_row=True) for number in range(12))
    assert badges((*rows[:1], *crowd(12))).items() <= badges((*rows, *crowd(12))).items()


def test_a_last_row_that_moves_an_emblem_in_a_later_table_is_told_which_to_take(tmp_path):
    def table(name, emblem=""):
        return f"Name,Role,Emblem\n{name},Civilian,{emblem}\n"

    def dealt(**tables):
        files = {f"characters/{name}.csv": text for name, text in tables.items()}
        return badges(content_of(write_pack(tmp_path, files, "extends: infestation")).characters)

    before = dealt(b=table("Zed"))
    free = (EMBLEMS.keys() - before.values()) | {before["zed"]}
    rival = next(f"al{n}" for n in range(999) if lot(f"al{n}", "emblem", free) == before["zed"])
    assert dealt(a=table(rival))["zed"] != before["zed"]
    [problem] = problems_of(tmp_path)
    assert (problem.where.file, problem.where.line) == ("characters/a.csv", 2)
    assert before.items() < dealt(a=table(rival, problem.message.split("`")[-2])).items()
    assert not problems_of(tmp_path)
