from dataclasses import replace

from printkit.preview.proofs import Order, fulfil
from printkit.preview.reading import read
from tests.preview.running import MEG, save


def cards(pack, known=()):
    edition = read(pack, {}).edition
    sheet = next(sheet for sheet in edition.sheets if sheet.kind == "card")
    return Order(sheet, edition.settings, {}, known)


def test_only_the_page_that_changed_is_laid_out_again(pack):
    save(pack / "survivors/others.yaml", "---\n".join(MEG.replace("Meg", n) for n in ("Al", "Jo")))
    first = fulfil(cards(pack))
    assert len(first.new) == 2
    assert not fulfil(cards(pack, {first.fingerprint})).pages

    save(pack / "survivors/meg.yaml", "# This moves every line.\n" + MEG.replace("please", "now"))
    (proof,) = fulfil(cards(pack, first.new)).new.values()
    assert "meg" in proof.page.ids

    on_screen = fulfil(replace(cards(pack, first.new), only=[1]))
    assert (on_screen.length, list(on_screen.pages), on_screen.is_whole) == (2, [1], False)


def test_a_wrong_choice_is_blamed_on_the_command_line(pack):
    (problem,) = read(pack, {"scenario": "hospitl"}).problems
    assert problem.where.file == "The command line"
    assert "hospital" in problem.message.lower()
