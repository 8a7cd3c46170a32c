"""The scores of every role and zombie, and what each piece of gear does."""

from printkit.art.drawing import Group
from printkit.art.geometry import Box
from printkit.games.infestation.content import Content
from printkit.games.infestation.models.people import Gear, Profile
from printkit.games.infestation.sheets.art.cast import gear_art
from printkit.games.infestation.sheets.art.scenes import line_up
from printkit.i18n import N_
from printkit.plan.kinds import single
from printkit.plan.pages.posters import Painters
from printkit.plan.sheets import Page, PageSettings


def _picture(gear: Gear, cell: Box) -> Group:
    return gear_art(gear, Box.around(cell.centre, cell.width, 6))


def _compose(content: Content, settings: PageSettings) -> list[Page]:
    context = {
        "content": content,
        "blank": Profile(),
        "gear_art": _picture,
        "scene": line_up(),
        "paint": Painters(settings.options.low_ink),
    }
    return [Page("infestation/profiles.html", context)]


PROFILES = single("profiles", N_("House profiles"), "N-2", _compose)
