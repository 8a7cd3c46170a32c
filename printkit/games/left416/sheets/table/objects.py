"""The objects that set pieces name: what each is called, and how it is drawn."""

from dataclasses import dataclass
from pathlib import Path

from printkit.art.drawing import Group, group
from printkit.art.figures.painting import paint
from printkit.art.gear import GearDrawing, gear_picture
from printkit.art.geometry import Box
from printkit.art.pictures.photos import Photo
from printkit.art.scenes.inking import inked_to_fit
from printkit.art.settings import OBJECTS
from printkit.art.svg import Svg
from printkit.fields import slug
from printkit.games.figures import Likeness
from printkit.games.left416.content import Content
from printkit.games.left416.missions import MissionPlan
from printkit.games.left416.models.scenarios import Scenario
from printkit.games.left416.models.set_pieces import SetPiece
from printkit.games.left416.sheets.people import likeness_of
from printkit.plan.pieces.buildings import building_front
from printkit.theme import Theme
from printkit.validate.buildings import Building

_Subject = Svg | Building | Likeness | Photo | GearDrawing


@dataclass(frozen=True)
class TableObject:
    piece: SetPiece
    name: str
    subject: _Subject
    fight: int  # its Fight's number on the Mission's page, or 0 for one in reserve
    has_model: bool  # the scenario prints it in the round, so it needs no stand-up

    def drawn(self, box: Box, theme: Theme) -> Group:
        """As large as fits, and standing on the box's foot."""
        drawing = _drawn(self.subject, box, theme)
        return drawing.moved(0, box.bottom - drawing.bounds.bottom)


def objects_of(content: Content, scenario: Scenario, plan: MissionPlan) -> list[TableObject]:
    models = [content.buildings[name] for name in scenario.buildings]
    numbers = {each.fight: number for number, each in enumerate(plan.fights, 1)}
    objects = []
    for fight in plan.mission.fights:
        for piece in fight.set_pieces:
            if piece.object:
                own_name, subject = _found(content, scenario, piece.object)
                name, number = piece.object_name or own_name or piece.name, numbers.get(fight, 0)
                objects.append(TableObject(piece, name, subject, number, subject in models))
    return objects


def _found(content: Content, scenario: Scenario, named: str | Path) -> tuple[str, _Subject]:
    """The name, if any, and subject of an object. The pack's own come before printkit's."""
    if isinstance(named, Path):
        return "", Photo(named)
    if person := scenario.cast.get(named):
        return person.name, likeness_of(scenario, person)
    if building := content.buildings.get(named):
        return building.name, building
    if gear := content.weapons.get(named) or content.first_aid.get(named):
        return gear.name, gear.drawing
    return "", OBJECTS.get(slug(named)) or slug(named)


def _drawn(subject: _Subject, box: Box, theme: Theme) -> Group:
    match subject:
        case Svg():
            return inked_to_fit(subject, box)
        case Building():
            return building_front(subject, theme, box.width).fitted(box)
        case Photo():
            return group(subject.within(box))
        case Likeness(pictures=pictures) if pictures:
            return group(pictures.front.within(box))
        case Likeness():
            figure = subject.figure()
            return paint(figure.front, figure.bounds.scale_to_fit(box)).fitted(box)
        case _:
            return gear_picture(subject, box)
