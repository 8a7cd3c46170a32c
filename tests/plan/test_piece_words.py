"""Pieces to cut hold long words, and print a pack's own labels."""

from contextvars import copy_context

import pytest

from printkit.art.buildings.facades.marks import placard
from printkit.art.colour import Role
from printkit.art.drawing import Shape, group
from printkit.art.geometry import Box
from printkit.art.miniatures.model import Artwork, Miniature, Rank
from printkit.draw.draw_sheet import lay_out_sheet
from printkit.i18n import activate
from printkit.options import MiniFormat, Options
from printkit.plan.pieces import token_styles
from printkit.plan.pieces.counters import MARKERS, Marker
from printkit.plan.pieces.miniatures import miniature_pages
from printkit.plan.pieces.pieces_in_rows import tile_pages
from printkit.plan.sheets import PageSettings, Sheet
from printkit.theme import Theme
from scripts import pseudo

NAMES = "Jo", "Anne-Marie Featherstonehaugh", "W" * 20, "a b c d e f g h i j k l m n o p q r s t"


def sheet_of(compose):
    return Sheet("trial", "Trial", "T-1", compose)


@pytest.mark.parametrize("words", ["Hold the door. ", "WARM WOMBATS MOW ", "Щедрый шиповник "])
def test_a_marker_grows_to_hold_its_reminder(words):
    markers = [
        Marker(token_styles.PLAIN, "pin", "Note", [words * n]) for n in (1, 7, 10, 16, 30, 70)
    ]
    tiles = [marker.tile() for marker in markers]
    assert tiles[0].grid == MARKERS != tiles[-1].grid
    sheet = sheet_of(lambda settings: tile_pages(tiles, "Trial", ""))
    assert lay_out_sheet(sheet, PageSettings(Options(), Theme(), "Trial pack")) <= 2


@pytest.mark.parametrize("format_", MiniFormat)
def test_miniatures_hold_long_names_and_a_longer_language(format_):
    body = Box(-5, -28, 5, 0).polygon
    art = Artwork(*[group(Shape(body, Role.SAFE))] * 2, body)
    minis = [Miniature("a", art, Rank.HERO, name, "anchor") for name in NAMES]
    settings = PageSettings(Options(minis=format_), Theme(catalogue=pseudo.catalogue()), "Trial")
    sheet = sheet_of(lambda settings: miniature_pages(minis, settings))
    assert copy_context().run(lay_out_sheet, sheet, settings) == 1


def test_a_cached_sign_follows_the_labels_of_each_pack():
    def painted(*labels):
        activate(Theme(labels=labels))
        return [leaf.geometry for leaf, _ in placard(Theme()).leaves()]

    usual, changed, again = (
        copy_context().run(painted, *labels) for labels in ([], [("QUARANTINE", ("SHUT",))], [])
    )
    assert usual == again != changed
