"""How to put a model together, in words."""

from collections.abc import Iterator

from printkit.art.buildings.model import Model, Section
from printkit.art.buildings.spec import Kind, Roof
from printkit.art.solids.unfolding import Net


def assembly_steps(model: Model, net: Net) -> Iterator[str]:
    form = model.form
    yield "Score the folds. Cut out, pencilling outside numbers and letters on the back."
    if any(not join.bend for piece in net.pieces for join in piece.shell.joins):
        yield "Glue the tabs that have no fold line first, flat on the table."
    if form.shape is Kind.STAND_UP:
        yield "Fold into a tent and glue each tab behind its number. A coin inside steadies it."
    elif form.shape is not Kind.BUILDING:
        yield "Fold, then glue each tab behind its number, reaching in from below."
    else:
        yield "Fold the walls and close them, with each tab glued behind its number."
        yield from _roofing(model, net)


def _roofing(model: Model, net: Net) -> Iterator[str]:
    flat = model.form.roof is Roof.FLAT
    if model.form.lift_off:
        yield "Fold the floor into a tray, print inside. Glue it within the foot of the walls."
        yield (
            "Fold the roof into a tray, print inside, then turn its rim down outside and glue that."
            if flat
            else "Fold the roof into a lid and glue its tabs."
        )
    elif flat:
        yield "Fold the roof into a tray, print inside, and glue its corners."
        yield "Fold the walls’ top tabs right in, glue them, and press the tray in flush."
    else:
        yield "Fold the roof and glue it on, one edge at a time, pressing from inside."
    if any(piece.section == Section.JOIST for piece in net.pieces):
        yield "Glue each joist into a tube, then under the roof: the short way, evenly spaced."
    if model.form.lift_off:
        yield "Set the roof over the walls without glue: it lifts off."
