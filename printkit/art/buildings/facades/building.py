"""Chooses the art for each face of a building."""

from dataclasses import replace
from functools import cache, cached_property

from printkit.art.buildings.bodies import over
from printkit.art.buildings.facades import extras, ruin, tops
from printkit.art.buildings.facades.finish import Finish
from printkit.art.buildings.facades.walls import Wall
from printkit.art.buildings.model import Exterior, Model, Part
from printkit.art.drawing import Group, group
from printkit.art.geometry import IDENTITY, Geometry, union
from printkit.art.solids.seats import Seat, seats_of
from printkit.art.solids.solid import Face

_AROUND_A_PART = 14.0  # centimetres of roof kept bare


class Painter:
    def __init__(self, finish: Finish, model: Model) -> None:
        self._model = model
        self._owners = {face: each for each in model.exteriors for face in each.faces}
        if len(model.exteriors) > 1:  # A wing may have taken the sign.
            finish = replace(finish, facade=model.exteriors[0].facade)
        self._finishes = {
            each: finish.of_wing(each.facade, each.form, model.form, each.name).aged()
            if each.name
            else finish.aged()
            for each in model.exteriors
        }
        self._wall = cache(self._new_wall)
        # A wall and the side of the lid that covers it are one drawing.
        self._outside = cache(lambda wall: group(self._scaled(wall.painted()), shared=True))

    def face(self, face: Face) -> Group:
        exterior = self._owners[face]
        if face.role == Part.WALL and not exterior.is_open:
            return self._outside(self._wall(exterior, face.side))
        return self._scaled(self._drawn(face, exterior))

    def _scaled(self, drawing: Group) -> Group:
        return drawing.scaled(self._model.centimetre)

    def _centimetres(self, region: Geometry) -> Geometry:
        return IDENTITY.scaled(1 / self._model.centimetre).apply(region)

    def _new_wall(self, exterior: Exterior, side: str) -> Wall:
        faces = [face for face in exterior.faces if (face.role, face.side) == (Part.WALL, side)]
        outline = self._centimetres(union(face.polygon for face in faces))
        seam = -min(face.box.bottom for face in faces) / self._model.centimetre
        return Wall(self._finishes[exterior], exterior, side, outline, seam)

    @cached_property
    def _seats(self) -> list[Seat]:
        return [seat for seat in seats_of(self._model.solids) if seat.is_printed]

    def _taken(self, face: Face) -> Geometry:
        """The region of a face that other parts stand on, with a margin."""
        regions = union(seat.region for seat in self._seats if seat.host is face)
        return self._centimetres(regions).buffer(_AROUND_A_PART, join_style="mitre")

    def _prominence(self, roof: Face) -> int:
        """A slope's bare area, which counts for a third if it faces away from the viewer."""
        bare = self._centimetres(roof.polygon) - self._taken(roof)
        return round(bare.area / (1 if roof.side in ("front", "right") else 3))

    def _drawn(self, face: Face, exterior: Exterior) -> Group:
        finish, outline = self._finishes[exterior], self._centimetres(face.polygon)
        roofs = [other for other in exterior.faces if other.role == Part.ROOF]
        is_open = exterior.is_open
        match face.role:
            case Part.WALL:
                return extras.posts(finish, exterior, face.side, outline)
            case Part.ROOF:
                signed = face is max(roofs, key=self._prominence)
                taken = self._taken(face)
                slope = tops.slope(finish, outline, face.side, taken, signed=signed, bare=is_open)
                if exterior.is_broken:
                    tear = over(face, exterior.roof_left.boundary) & face.polygon.buffer(0.1)
                    return group(slope, ruin.torn_roof(finish, outline, self._centimetres(tear)))
                return slope
            case Part.DECK:
                return tops.deck(finish, outline, self._taken(face), bare=is_open)
            case Part.FLOOR if exterior.is_broken:
                is_top = not any(other.role in (Part.ROOF, Part.DECK) for other in exterior.faces)
                return ruin.floor(finish, outline, exterior.fallen, signed=is_top)
            case Part.FLOOR:
                return tops.floor(finish, outline)
            case Part.INSIDE:
                wall = self._wall(exterior, face.side)
                floor = wall.eaves - wall.storey
                edge = IDENTITY.scaled(-1, 1).moved(wall.width, floor).apply(wall.broken_edge)
                return ruin.inside(finish, outline, wall.bays[-1], edge, wall.storey)
            case Part.PARAPET | Part.SKIRTING:
                return tops.upstand(finish, outline)
        return extras.painted(Part(face.role), finish, outline, face.side)
