"""How to put a model together, in words."""

from collections.abc import Iterator

from printkit.art.buildings.model import Model, Section
from printkit.art.buildings.spec import Kind, Roof
from printkit.art.solids.unfolding import Net


def assembly_steps(model: Model, net: Net) -> Iterator[str]:
    shape = model.form.shape
    marks = "numbers and letters" if len(net.pieces) > 1 else "numbers"
    yield f"Score the folds. Cut out, pencilling the outside {marks} on the back."
    if any(not join.bend for piece in net.pieces for join in piece.shell.joins):
        yield "Glue the tabs that have no fold line first, flat on the table."
    if shape is Kind.STAND_UP:
        yield "Fold into a tent and glue each tab behind its number. A coin inside steadies it."
    elif shape is not Kind.BUILDING:
        yield "Fold, then glue each tab behind its number, reaching in from below."
    else:
        yield "Fold the walls and close them, with each tab glued behind its number."
        yield from _lid(model) if model.form.lift_off else _fixed_roof(model)


def _fixed_roof(model: Model) -> Iterator[str]:
    if model.form.roof is Roof.FLAT:
        yield "Fold the roof into a tray, print inside, and glue its corners."
        yield from _joists(model)
        yield "Fold the walls’ top tabs right down inside. Glue them, and press the tray in flush."
    elif model.form.roof is Roof.SHED:
        yield "Glue the roof on, one edge at a time, pressing from inside."
    else:
        yield "Fold the roof and glue it on, one edge at a time, pressing from inside."


def _lid(model: Model) -> Iterator[str]:
    yield "Glue the floor into a tray, print inside, and then into the foot of the walls."
    if model.form.roof is Roof.FLAT:
        yield "Glue the roof into a tray too. Turn its rim down outside and glue the corners."
        yield from _joists(model)
    else:
        yield "Fold the roof into a lid and glue its tabs."
    yield "Set the roof on dry, so that it lifts off."


def _joists(model: Model) -> Iterator[str]:
    count = sum(solid.faces[0].section == Section.JOIST for solid in model.solids)
    if count == 1:
        yield "Glue the joist into a tube, then under the middle of the roof, the short way."
    elif count:
        yield "Glue the joists into tubes, then under the roof, the short way and evenly spaced."
