"""The wheel and the clocks, laid out to be cut, with how to pin and turn them."""

from collections.abc import Iterator, Sequence
from itertools import islice

from printkit.art.colour import Role
from printkit.art.drawing import Group, Label, Paragraph, Shape, group
from printkit.art.geometry import Box, line
from printkit.art.scenes.staging import Actor
from printkit.art.signs import pictogram
from printkit.games.passages import Passage
from printkit.games.the_fight.arithmetic import clock_length, clock_lengths
from printkit.games.the_fight.content import Content
from printkit.games.the_fight.sheets import cast
from printkit.games.the_fight.sheets.art.dials import Dial, clock, clock_face, wheel, wheel_face
from printkit.i18n import N_, gettext, ngettext
from printkit.plan.kinds import single
from printkit.plan.pieces.cutting import cutting_page
from printkit.plan.sheets import Page, PageSettings, Stock

_WHEEL, _CLOCKS = N_("Escalation wheel"), N_("Bleed-out clocks")
_CLOCKS_A_PAGE, _CLOCK_PITCH = 3, 81
_STEP_DEPTH = 21
_Step = tuple[str, str, str]  # a pictogram, a title and a sentence or two


def _joining(settings: PageSettings) -> Sequence[_Step]:
    if settings.options.quick:
        stack = gettext("Lay the cover loose on the base. Hold its cross down as you turn it.")
        cut = gettext("Follow the outline of both pieces.")
        return ("scissors", gettext("Cut"), cut), ("hand", gettext("Stack"), stack)
    cut = gettext("Follow the outline of both pieces, and pierce each cross.")
    pin = gettext("Lay the cover on the base. Join them loosely with a split pin.")
    return ("scissors", gettext("Cut"), cut), ("pin", gettext("Pin"), pin)


def _escalation_wheel(content: Content) -> Dial:
    bodies = (Actor(cast.threat(content.commonest, n)).drawn(0.3) for n in range(2))
    left, right = (body.fitted(Box.around((-25, 4), 28, 34)) for body in bodies)
    art = group(left, right.mirrored())
    hint = content.passages["step-wheel"].in_brief(
        gettext("Turn one notch clockwise at the end of every exchange")
    )
    return wheel(content.rules.wheel, gettext("Escalation"), hint, art)


def _wheel(content: Content, settings: PageSettings) -> list[Page]:
    dial = _escalation_wheel(content)
    turn = (
        "reroll",
        gettext("Turn"),
        gettext("Start with notch 1 in the window. Move the cover, not the base."),
    )
    pieces = group(
        dial.base.moved(67.5, 67.5),
        dial.cover.moved(132.4, 183.4),
        _steps([*_joining(settings), turn], Box(143, 2, 191, 0)),
        wheel_face(len(content.rules.wheel)).fitted(Box.around((167, 92), 38, 38)),
        _notch_list(content, Box(0, 146, 66, 242)),
    )
    note = gettext(
        "The large disc is the base. * The notches are house values: the chapter gives none."
    )
    return [cutting_page(pieces, gettext(_WHEEL), note=note)]


def _notch_list(content: Content, room: Box) -> Group:
    """A list of what each notch brings, for the GM."""
    notches = content.rules.wheel
    depth = (room.height - 8) / len(notches)
    rows = [
        group(
            Label(
                gettext("What is coming*"),
                room._replace(bottom=room.top + 7),
                14,
                "display",
                align="left",
            )
        )
    ]
    for n, notch in enumerate(notches):
        row = Box.sized(room.left, room.top + 8 + n * depth, room.width, depth)
        words = row._replace(left=row.left + 7, top=row.top + 0.8)
        text = Paragraph(notch.name, 1.25, "display"), Paragraph(notch.text)
        rows.append(
            group(
                Shape(line(*row.corners[:2]), stroke=Role.RULE),
                Label(
                    str(n + 1), row._replace(right=words.left), 17, "display", Role.DANGER, "left"
                ),
                Label(text, words, 8, "body", align="left", anchor="top"),
            )
        )
    return group(rows)


def _clocks(content: Content, settings: PageSettings) -> list[Page]:
    """One of each length that perks allow, and the usual length to fill the page."""
    lengths = clock_lengths(content.perks, content.rules)
    lengths = [content.rules.bleed_out] * (-len(lengths) % _CLOCKS_A_PAGE) + lengths
    rule = content.passages["down-clock"]
    note = " ".join(
        gettext(
            "With {perk}, use the clock of {number}.",
            perk=perk.name,
            number=clock_length([perk], content.rules),
        )
        for perk in islice((perk for perk in content.perks if perk.bleed_out), 2)
    )
    return [
        cutting_page(
            _clock_page(lengths[first : first + _CLOCKS_A_PAGE], _joining(settings), rule),
            gettext(_CLOCKS),
            note=note,
        )
        for first in range(0, len(lengths), _CLOCKS_A_PAGE)
    ]


def _clock_page(lengths: Sequence[int], joining: Sequence[_Step], rule: Passage) -> Group:
    dials = [(clock(length), 40 + n * _CLOCK_PITCH) for n, length in enumerate(lengths)]
    advice = (
        gettext("Point at 0, hiding every segment.")
        if rule.is_own
        else gettext("Point at 0, hiding every segment. Turn one number on for each exchange.")
    )
    fill = ("clock", gettext("Fill"), advice)
    return group(
        (dial.base.moved(39.5, y) for dial, y in dials),
        (dial.cover.moved(96, y) for dial, y in dials),
        _steps([*joining, fill], Box(139, 2, 191, 0)),
        _filling(lengths[0], Box(139, 74, 191, 240)),
    )


def _filling(segments: int, room: Box) -> Iterator[Group]:
    depth = room.height / (segments + 1)
    for n in range(segments + 1):
        row = Box.sized(room.left, room.top + n * depth, room.width, depth)
        face = row.grown(-1)._replace(right=row.left + 30)
        left = ngettext("{count} left", "{count} left", segments - n)
        words = {0: gettext("Down"), segments: gettext("Dead")}.get(n, left)
        caption = Label(words, row._replace(left=face.right + 3), 14, "display", align="left")
        yield group(clock_face(n, segments).fitted(face), caption)


def _steps(steps: Sequence[_Step], room: Box) -> Iterator[Group]:
    for n, (icon, title, text) in enumerate(steps):
        row = Box.sized(room.left, room.top + n * _STEP_DEPTH, room.width, _STEP_DEPTH)
        heading = Box(row.left + 7.5, row.top + 1.2, row.right, row.top + 7)
        yield group(
            Shape(line(*row.corners[:2]), stroke=Role.INK, width=0.4),
            pictogram(icon, 5.4).moved(row.left + 2.7, heading.centre[1]),
            Label(f"{n + 1}. {title}", heading, 13, "display", align="left"),
            Label(
                text, row._replace(top=heading.bottom + 0.6), 9, "body", align="left", anchor="top"
            ),
        )


WHEEL = single("wheel", _WHEEL, "F-7", _wheel, Stock.CARD)
CLOCK = single("clock", _CLOCKS, "F-8", _clocks, Stock.CARD)
