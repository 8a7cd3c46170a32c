from dataclasses import replace

from printkit.preview.load_pack import load
from printkit.preview.worker_tasks import RenderRequest, render
from tests.preview.running import MEG, save


def cards(pack, cached=()):
    edition = load(pack, {}).edition
    sheet = next(sheet for sheet in edition.sheets if sheet.kind == "card")
    return RenderRequest(sheet, edition.settings, {}, cached)


def test_only_the_page_that_changed_is_laid_out_again(pack):
    save(pack / "survivors/others.yaml", "---\n".join(MEG.replace("Meg", n) for n in ("Al", "Jo")))
    first = render(cards(pack))
    assert len(first.new) == 2
    assert not render(cards(pack, {first.fingerprint})).parts

    save(pack / "survivors/meg.yaml", "# This moves every line.\n" + MEG.replace("please", "now"))
    (part,) = render(cards(pack, first.new)).new.values()
    assert "meg" in part.drawn.pages[0].ids

    on_screen = render(replace(cards(pack, first.new), only=[1]))
    assert (on_screen.part_count, list(on_screen.parts), on_screen.is_whole) == (2, [1], False)


def test_a_wrong_choice_is_blamed_on_the_command_line(pack):
    (problem,) = load(pack, {"scenario": "hospitl"}).problems
    assert problem.where.file == "The command line"
    assert "hospital" in problem.message.lower()
