import pickle
from dataclasses import replace

import pytest

from printkit.pipeline.job import prepare
from printkit.preview.load_pack import load
from printkit.preview.page_content_hash import fingerprint
from printkit.preview.worker_tasks import RenderRequest, render
from printkit.problems import Problems
from printkit.resources import CONTENT
from tests.preview.running import MEG, save


def cards(pack, cached=()):
    edition = load(pack, {}, {}, {}).edition
    sheet = next(sheet for sheet in edition.sheets if sheet.kind == "card")
    return RenderRequest(sheet, edition.settings, {}, cached)


def test_only_the_page_that_changed_is_laid_out_again(pack):
    save(pack / "survivors/others.yaml", "---\n".join(MEG.replace("Meg", n) for n in ("Al", "Jo")))
    first = render(cards(pack))
    assert [part.pages for part in first.new.values()] == [range(1), range(1, 2)]
    assert not render(cards(pack, {first.fingerprint})).parts

    save(pack / "survivors/meg.yaml", "# This moves every line.\n" + MEG.replace("please", "now"))
    (part,) = render(cards(pack, first.new)).new.values()
    assert "meg" in part.drawn.pages[0].ids

    on_screen = render(replace(cards(pack, first.new), only=[1]))
    assert (on_screen.part_count, list(on_screen.parts), on_screen.is_whole) == (2, [1], False)


@pytest.mark.parametrize(("kind", "is_cut"), [("card", False), ("minis:meg", True)])
def test_asking_for_more_files_redraws_only_the_pages_that_are_cut(pack, kind, is_cut):
    def drawn(cached=(), **chosen):
        edition = load(pack, {"only": (kind,)}, chosen, {}).edition
        return render(RenderRequest(edition.sheets[0], edition.settings, {}, cached))

    first = drawn()
    assert not drawn({first.fingerprint}, extras=True).parts
    assert bool(drawn(first.new, svg=True).new) == is_cut


def test_a_download_knows_the_sheets_that_were_loaded_for_a_tab(pack):
    shown = pickle.loads(pickle.dumps(load(pack, {}, {}, {}).edition)).sheets
    planned = prepare(str(pack), {}, Problems()).sheets
    assert [fingerprint(each, {}) for each in shown] == [fingerprint(each, {}) for each in planned]


def test_a_wrong_choice_is_blamed_on_whoever_made_it(pack):
    wrong = {"scenario": "hospitl"}
    for given, chosen, where in ((wrong, {}, "The command line"), ({}, wrong, "Your choices")):
        (problem,) = load(pack, given, chosen, {}).problems
        assert problem.where.file == where
        assert "hospital" in problem.message.lower()


@pytest.mark.parametrize(
    ("name", "noun", "offered"),
    [
        ("left-416-dead", "survivor", {"scenario", "survivors", "hard_mode", "language"}),
        ("the-fight", "character", {"scenario", "survivors"}),
        ("infestation", "character", {"scenario", "survivors"}),
        ("yonkers", "human", set()),
    ],
)
def test_each_game_offers_only_the_choices_that_it_uses(name, noun, offered):
    menu = load(CONTENT / name, {}, {}, {}).edition.menu
    assert menu.values.keys() & {"scenario", "survivors", "hard_mode", "language"} == offered
    assert menu.noun == noun
    assert menu.characters
    assert all(scenario.pitch for scenario in menu.scenarios)


def test_a_scenario_is_offered_with_its_difficulty_and_the_cast_follows_the_choices(pack):
    save(pack / "survivors/jo.yaml", MEG.replace("Meg", "Jo"))
    menu = load(pack, {"scenario": "farm"}, {"survivors": "Meg"}, {}).edition.menu
    assert menu.scenarios[0].summary == "fair, 3 hours"
    assert (menu.values["scenario"], menu.values["survivors"]) == ("farm", ["meg"])
    assert (menu.defaults["scenario"], menu.defaults["survivors"]) == ("farm", ["jo", "meg"])


def test_items_that_share_an_id_are_told_apart_by_their_sheet(pack):
    items = load(pack, {}, {}, {}).edition.items
    assert items.find("mission", "hospital") == ("hospital", "Visiting Hours")
    assert items.find("building", "hospital") == ("buildings.hospital", "Hospital")
    assert items.find("card", "blank") is None
