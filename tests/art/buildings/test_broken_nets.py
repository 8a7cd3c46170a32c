"""The proof of folding fails on nets that are broken on purpose."""

from dataclasses import replace

import pytest
import shapely

from printkit.art.buildings.spec import Form
from printkit.art.drawing import Group, Label, Layer, Shape
from printkit.art.geometry import IDENTITY
from printkit.art.papercraft import MOUNTAIN_DASH, VALLEY_DASH
from printkit.art.solids import pieces, tabs
from tests.art.buildings.proof import Kit
from tests.art.buildings.scissors import NetError

HOUSE = Form(width=4, depth=3)
COTTAGE = Form(width=4, depth=3, roof="gable")


@pytest.fixture(scope="module")
def kit():
    kit = Kit(HOUSE, 28)
    kit.prove()
    return kit


def edited(drawing, change):
    """`change` gives the item to put in another's place, or None to leave it."""
    items = (
        change(item) or (edited(item, change) if isinstance(item, Group) else item)
        for item in drawing.items
    )
    return replace(drawing, items=tuple(items))


def fails(kit, change, fault):
    with pytest.raises(NetError, match=fault):
        kit.prove([edited(page, change) for page in kit.pages])


def once(test, change):
    done = []

    def first_only(item):
        if not done and test(item):
            done.append(item)
            return change(item)
        return None

    return first_only


def is_edge_label(item, number):
    return isinstance(item, Label) and item.face == "narrow" and item.text.split()[0] == number


def is_face(item):
    return isinstance(item, Group) and item.clip is not None


def is_piece(item):
    return isinstance(item, Group) and any(map(is_face, item.items))


def test_a_missing_number(kit):
    fails(
        kit,
        once(lambda item: is_edge_label(item, "1"), lambda label: replace(label, text="")),
        "no number|exactly twice",
    )


def test_two_numbers_swapped(kit):
    swaps = {"7": "8", "8": "7"}

    def swap(item):
        if not any(is_edge_label(item, number) for number in swaps):
            return None
        number = item.text.split()[0]
        return replace(item, text=swaps.pop(number))

    def unnamed(item):
        return (
            replace(item, text=item.text.split()[0])
            if isinstance(item, Label) and " to " in item.text
            else None
        )

    fails(kit, lambda item: swap(item) or unnamed(item), "differ in length|does not close|one tab")


def test_the_wrong_partner_named(kit):
    change = once(
        lambda item: isinstance(item, Label) and " to " in item.text,
        lambda label: replace(label, text=label.text[:-1] + "Z"),
    )
    fails(kit, change, "wrong piece")


def test_a_mountain_marked_as_a_valley(kit):
    change = once(
        lambda item: isinstance(item, Shape) and item.dash == MOUNTAIN_DASH,
        lambda fold: fold._replace(dash=VALLEY_DASH),
    )
    fails(kit, change, "does not close")


def test_a_tab_for_the_roof_that_names_another_piece():
    change = once(
        lambda item: isinstance(item, Label) and item.text.startswith("on "),
        lambda label: replace(label, text="on A"),
    )
    fails(Kit(COTTAGE, 28), change, "lands on nothing")


def test_every_fold_reversed_so_that_the_print_is_inside(kit):
    def reverse(item):
        dash = getattr(item, "dash", ())
        other = VALLEY_DASH if dash == MOUNTAIN_DASH else MOUNTAIN_DASH
        return item._replace(dash=other) if dash else None

    fails(kit, reverse, "not the solid described")


def test_a_piece_shrunk_by_one_per_cent(kit):
    shrink = IDENTITY.scaled(0.99)
    fails(kit, once(is_piece, lambda piece: replace(piece, transform=shrink)), "differ in length")


def test_tabs_cut_off(kit):
    def trim(piece):
        faces = [face.transform.apply(face.clip) for face in piece.items if is_face(face)]
        bare = shapely.union_all(shapely.buffer(faces, 0.005, join_style="mitre"))
        return edited(
            piece,
            lambda item: (
                item._replace(geometry=bare) if getattr(item, "layer", None) is Layer.CUT else None
            ),
        )

    fails(kit, lambda item: trim(item) if is_piece(item) else None, "exactly one tab|exactly twice")


def test_art_upside_down(kit):
    def invert(face):
        centre = face.clip.envelope.centroid.coords[0]
        return replace(face, items=(face.items[0].turned(180, centre),))

    change = once(lambda item: is_face(item) and len(item.clip.exterior.coords) == 5, invert)
    fails(kit, change, "not the solid described")


def test_tabs_left_untrimmed(monkeypatch):
    monkeypatch.setattr(tabs.Border, "share", lambda self, tab, rivals: tab)
    with pytest.raises(NetError, match="tabs overlap"):
        Kit(HOUSE, 28).prove()


def test_tabs_deeper_than_the_face_behind_which_they_go(monkeypatch):
    monkeypatch.setattr(
        pieces.Shell, "tab", lambda _, edge: tabs.Border(edge.length, IDENTITY).room
    )
    with pytest.raises(NetError, match="sticks out"):
        Kit(Form(width=4, depth=4, roof="hip", pitch=10), 28).prove()
