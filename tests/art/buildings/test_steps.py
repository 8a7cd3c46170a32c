"""The pictured steps, the minutes, and the sharing of pages."""

import re

import numpy as np
import pytest

from printkit.art.buildings import layout
from printkit.art.buildings.facades.painting import paint
from printkit.art.buildings.picture import assembled
from printkit.art.buildings.shapes import model_of
from printkit.art.buildings.spec import Form
from printkit.art.buildings.steps import assembly_steps, minutes
from printkit.art.geometry import Box
from printkit.art.solids.marking import piece_letters
from printkit.art.solids.unfolding import nets
from printkit.theme import Theme
from tests.art.buildings.painted import pixels
from tests.art.buildings.shipped import TOWN


def steps_of(form):
    model = model_of(form)
    net = next(nets(model.solids))
    return net, assembly_steps(model, net, {})


def kit(name, **form):
    return layout.Kit(model_of(Form(**form)), name, {})


def words_on(page):
    return [label.text for label, _ in page.drawing.labels()]


@pytest.mark.parametrize("name", ["safe-house", "hospital", "helicopter"])
def test_the_steps_name_each_piece_once(name):
    net, (folding, *later) = steps_of(TOWN[name])
    named = [folding.caption.partition("Fold")[2]]
    named += [step.caption.partition(":")[0] for step in later if ":" in step.caption]
    assert sorted(re.findall(r"\b[A-Z]\b", " ".join(named))) == sorted(piece_letters(net).values())


def test_a_box_is_shown_part_folded_and_then_closed():
    _, (bent, done) = steps_of(Form(shape="crate", width=2, depth=2, height=2))
    side = 2 * 1000 / 56
    assert 1.5 * side < bent.picture.bounds.width < 3 * side
    assert side < done.picture.bounds.height < 1.6 * side


def test_the_finished_picture_leaves_out_lines_that_would_blacken_it():
    model = model_of(TOWN["boathouse"])
    art = paint(TOWN["boathouse"].facade, model, "boathouse", Theme())
    done = assembly_steps(model, next(nets(model.solids)), art)[-1].picture

    def lines(picture):
        return sum(bool(leaf.stroke) for leaf, _ in picture.leaves())

    assert lines(done) < len(model.faces) < lines(assembled(model, art)) / 5


def test_an_added_part_has_an_arrow_to_its_place():
    _, steps = steps_of(Form(shape="lorry"))
    pictures = (
        pixels(step.picture.fitted(Box(0, 0, 30, 30)).clipped(Box(0, 0, 30, 30))) for step in steps
    )
    reds = [np.any((it[..., 0] > 180) & (it[..., 1] < 60)) for it in pictures]
    assert reds == [False, False, True, False]


def test_more_to_cut_fold_and_glue_takes_more_minutes():
    crate, van, helicopter = (
        minutes(model_of(Form(shape=it))) for it in ("crate", "van", "helicopter")
    )
    assert 5 <= crate < van < helicopter <= 60
    assert minutes(model_of(Form(shape="bus"), 54)) > minutes(model_of(Form(shape="bus"), 15))


def test_small_models_share_a_page_and_each_piece_says_whose_it_is():
    [page] = layout.lay_out(
        [kit("Taxi", shape="car"), kit("Bin", shape="skip"), kit("Box", shape="crate")]
    )
    # Once over its steps, and once beside its piece.
    assert [words_on(page).count(name) for name in ("Taxi", "Bin", "Box")] == [2, 2, 2]


def test_models_keep_to_their_own_pages_if_sharing_saves_none():
    kits = [kit("One", shape="carriage"), kit("Two", shape="carriage")]
    pages = layout.lay_out(kits)
    assert [page.kits for page in pages] == [[each] for each in kits]


def test_the_steps_say_how_long_it_takes_and_where_its_pieces_are():
    kits = [kit("Hut", width=5.5, depth=4, storeys=2), kit("Box", shape="crate")]
    pages = [words_on(page) for page in layout.lay_out(kits)]
    hut, box = (f"About {minutes(each.model)} minutes." for each in kits)
    assert len(pages) == 2
    assert {f"{hut} On sheets 1 and 2.", box} <= {*pages[0], *pages[1]}
