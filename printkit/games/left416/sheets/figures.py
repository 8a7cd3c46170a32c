"""How each Survivor and Special is drawn, so that every sheet shows the same one."""

import re
from functools import partial

from printkit.art.buildings.spec import Kind
from printkit.art.buildings.vehicles.designs import usual_picture
from printkit.art.buildings.vehicles.rescue import RESCUES
from printkit.art.buildings.vehicles.scenes import Rescue, vehicle_picture
from printkit.art.figures import infected
from printkit.games.decks import portrait, whole_figure
from printkit.games.figures import Likeness
from printkit.games.game import Pictures
from printkit.games.left416.content import Content
from printkit.games.left416.models.infected import Special
from printkit.games.left416.models.scenarios import Scenario
from printkit.games.left416.models.survivors import Survivor
from printkit.games.left416.models.terms import Slot
from printkit.games.left416.sheets.people import likeness_of
from printkit.problems import untranslated
from printkit.theme import Theme
from printkit.validate.buildings import Building

_SAFE_HOUSE = "safe-house"


def likeness(content: Content, who: Survivor) -> Likeness:
    return Likeness.of(who, content.survivors, content.kit(who).weapons[Slot.MAIN].drawing)


def figure_of(special: Special, pose: str = "stand") -> infected.Special:
    own = special.pictures
    return infected.from_pictures(own) if own else infected.special(special.drawn, special.id, pose)


def pictures(content: Content) -> Pictures:
    """The scenarios' people and the Specials, for decks. Tonight's people have the last word."""
    for scenario in (*content.scenarios, content.scenario):
        for person in scenario.people:
            if person.name not in content.survivors:
                yield person, portrait(likeness_of(scenario, person))
    yield from ((each, whole_figure(partial(figure_of, each))) for each in content.specials)


def landmark_of(content: Content, scenario: Scenario) -> Building | None:
    """The last of its buildings, but for the Safe House, which is only a stop on the way."""
    models = (content.buildings[name] for name in reversed(scenario.buildings))
    return next((it for it in models if it.shape is Kind.BUILDING and it.id != _SAFE_HOUSE), None)


def rescue_picture(content: Content, scenario: Scenario, theme: Theme) -> Rescue | None:
    """The vehicle of the last rescue among its buildings, or else one that its rescue names."""
    models = (content.buildings[name] for name in reversed(scenario.buildings))
    pictures = ((it.facade.picture or usual_picture(it.shape), it.facade.sign) for it in models)
    shown = [(name, sign) for name, sign in pictures if name]
    shown += (
        (word, "")
        for word in re.findall(r"\w+", untranslated(scenario.rescue).lower())
        if word in RESCUES
    )
    return vehicle_picture(*shown[0], theme) if shown else None
