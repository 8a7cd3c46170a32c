"""The only sheets that are given the secret.

Their kinds, titles and ids reach the cover, the bookmarks, the manifest, file names and the
terminal, so none of those says what is on them.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from printkit.art.colour import Role
from printkit.art.drawing import Group, Label, Shape, group
from printkit.art.gear import gear_picture
from printkit.art.geometry import Box, rounded
from printkit.art.packing import pack
from printkit.art.papercraft import MACHINE_AREA, cut, panel
from printkit.art.signs import hazard_stripe, pictogram, sign
from printkit.games.yonkers.content import Content, Sealed, Table
from printkit.games.yonkers.models.secret import Secret
from printkit.games.yonkers.sheets import gm_scenes
from printkit.games.yonkers.sheets.pieces import passage_card
from printkit.i18n import N_, active_theme, gettext
from printkit.options import Options
from printkit.plan.decks.cards import Deck
from printkit.plan.decks.sheets import SMALL_CARDS, tiled_deck, tiles
from printkit.plan.pages.posters import poster_page
from printkit.plan.pieces.buildings import building_sheets
from printkit.plan.pieces.cutting import cutting_page
from printkit.plan.pieces.strip_markdown import unmarked
from printkit.plan.sheets import Page, PageSettings, Sheet, SheetKind, Stock
from printkit.wording import percent

_PIECES = N_("GM only: cards and zone")
_FRAME = 10  # mm: the width of a corner's arms


def _notes(table: Table, sealed: Sealed, settings: PageSettings) -> list[Page]:
    secret = sealed.secret
    context = {
        "say": sealed.notes,
        "secret": secret,
        "scenes": gm_scenes.scenes(table, secret, settings.theme),
        "plan": gm_scenes.zone_plan(table, secret),
        "delays": {turns: percent(chance) for turns, chance in secret.delay.distribution().items()},
    }
    return [replace(poster_page(settings, "yonkers/gm-notes.html", "", context), ids=())]


def _deck(sealed: Sealed) -> Deck:
    secret = sealed.secret
    pictures: dict[str, Callable[[Box], Group]] = {
        "find": partial(gear_picture, secret.drawing),
        "call": partial(_vehicle, secret),
        "arrival": partial(_sign, "prohibition", "infected"),
        "boarding": partial(_sign, "safety", "run"),
    }
    cards = []
    for n, (key, paint) in enumerate(pictures.items(), 1):
        type_ = gettext(
            "Crate {crate}: card {number} of {total}",
            crate=secret.crate,
            number=n,
            total=len(pictures),
        )
        card = passage_card(f"card-{n}", sealed.notes[key], type_, paint)
        cards.append(replace(card, where=secret.where))
    return tiled_deck("gm-pieces", gettext(_PIECES), SMALL_CARDS, cards)


def _vehicle(secret: Secret, box: Box) -> Group:
    return gm_scenes.vehicle(secret, active_theme()).fitted(box)


def _sign(kind: str, name: str, box: Box) -> Group:
    return sign(kind, name).fitted(box)


def _corner(secret: Secret) -> Group:
    """One of four that lie round the zone, so that no figure in it need be lifted."""
    arm = secret.zone * 5
    outline = Box(-_FRAME, -_FRAME, arm, arm).polygon - Box(0, 0, arm, arm).polygon
    words = gettext("No pad: {side} × {side} cm", side=secret.zone)
    return group(
        hazard_stripe(arm, 3).clipped(Box(0, 0, arm, 3)).moved(0, -3),
        hazard_stripe(arm, 3).clipped(Box(0, 0, arm, 3)).turned(90),
        Label(words, Box(1 - _FRAME, 1 - _FRAME, arm - 1, -3.5), 11, "display"),
        cut(outline),
    )


def _track(secret: Secret) -> Group:
    """Turns to count down, with a coin, from the call to the last chance to land."""
    spaces = [(str(n), gettext("to go"), Role.PAPER) for n in range(secret.delay.highest, 0, -1)]
    spaces += [("", gettext("Arrives"), Role.WASH)]
    spaces += [(str(n), gettext("circling"), Role.PANEL) for n in range(1, secret.patience + 1)]
    width = min(24, (MACHINE_AREA.width - 3) / len(spaces))
    items: list[Shape | Label | Group] = []
    for n, (number, words, fill) in enumerate(spaces):
        box = Box.sized(1 + n * width, 1, width, 28).grown(-0.5)
        top = box._replace(bottom=box.bottom - 7)
        items += [
            panel(rounded(box.polygon, 1.2), fill),
            Label(number, top, min(34, width * 1.9), "display")
            if number
            else pictogram("flag", width * 0.6).moved(*top.centre),
            Label(words, box._replace(top=top.bottom - 1), min(10, width * 0.6), "narrow"),
        ]
    return group(items, cut(Box(0, 0, 2 + width * len(spaces), 30).polygon))


def _aboard(table: Table, sealed: Sealed) -> Group:
    """A box for each human, of which those that win are marked."""
    note, box = sealed.notes["win"], Box(0, 0, 85, 100)
    across = math.ceil(math.sqrt(len(table.humans)))
    step = min(13.5, 54 / math.ceil(len(table.humans) / across))
    items: list[Shape | Label] = []
    for n in range(len(table.humans)):
        row, column = divmod(n, across)
        left = box.centre[0] + (column - across / 2) * step
        seat = Box.sized(left, 42 + row * step, step, step).grown(-0.8)
        fill, edge = (Role.WASH, 0.9) if n + 1 >= sealed.secret.to_win else (Role.PAPER, 0.25)
        items += [
            Shape(rounded(seat.polygon, 1), fill, Role.INK, edge),
            Label(str(n + 1), seat, 11, "narrow"),
        ]
    return group(
        Label(f"{sealed.secret.to_win}+", Box(5, 4, 30, 20), 38, "display", Role.DANGER, "left"),
        Label(note.title, Box(30, 4, 80, 20), 17, "display", align="left"),
        Label(unmarked(note.text), Box(5, 22, 80, 42), 10.5, "body", align="left", anchor="top"),
        items,
        cut(box.polygon),
    )


def _pieces(table: Table, sealed: Sealed, settings: PageSettings) -> list[Page]:
    secret, note = sealed.secret, unmarked(sealed.notes["sign_off"].text)
    row = enumerate(tiles(_deck(sealed), SMALL_CARDS))
    cards = group(tile.piece.moved(n * SMALL_CARDS.box.width, 0) for n, tile in row)
    corner, step = _corner(secret), _FRAME + 2
    nested = group(corner.moved(n * step, n * step) for n in range(4))
    pieces = [cards, _track(secret), nested, _aboard(table, sealed)]
    drawings = pack(pieces, 5, turn=False)
    (model,) = building_sheets([secret.model], "")
    pages = [cutting_page(each, gettext(_PIECES), note=note) for each in drawings]
    pages += [] if settings.options.quick else model.compose(settings)  # it needs glue
    return [replace(page, ids=()) for page in pages]


def _kind(
    name: str,
    title: str,
    form: str,
    compose: Callable[[Table, Sealed, PageSettings], list[Page]],
    stock: Stock,
    deck: Callable[[Sealed], Deck] | None = None,
) -> SheetKind[Content]:
    def plan(content: Content, options: Options, ids: Sequence[str]) -> list[Sheet]:
        if content.sealed is None:
            return []
        composed = partial(compose, content.table, content.sealed)
        cards = deck(content.sealed) if deck else None
        return [Sheet(name, gettext(title), form, composed, stock=stock, gm_only=True, deck=cards)]

    return SheetKind(name, title, plan)


GM_NOTES = _kind("gm-notes", N_("GM’s notes"), "Y-13", _notes, Stock.PAPER)
GM_PIECES = _kind("gm-pieces", N_("GM’s pieces"), "Y-14", _pieces, Stock.CARD, _deck)
