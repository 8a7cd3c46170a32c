"""Lays a form out with telltale art, folds the pages, and compares the result with the form."""

from itertools import islice

import numpy as np
import shapely

from printkit.art.buildings.shapes import model_of
from printkit.art.colour import Role
from printkit.art.drawing import Shape, group
from printkit.art.packing import fits, placing
from printkit.art.solids.marking import draw_net
from printkit.art.solids.unfolding import nets
from tests.art.buildings.folder import fold_up
from tests.art.buildings.scissors import CLOSE, require

_INDOORS = ("parapet", "skirting", "inside")
_UPWARD = ("roof", "deck", "floor")


class Kit:
    """A form's pieces, one to a page. Each face's art is its own outline, by which it is known."""

    def __init__(self, form, scale, way=0):
        self.model = model_of(form, scale)
        shapes = {face: Shape(face.polygon, fill=Role.PANEL) for face in self.model.faces}
        self._faces = {id(shape): face for face, shape in shapes.items()}
        art = {face: group(shape) for face, shape in shapes.items()}
        *_, net = islice(nets(self.model.solids), way + 1)
        self.pages = [
            piece.transformed(
                placing(piece.bounds, 0, 0, turned=not fits(piece.bounds, turn=False))
            )
            for piece in draw_net(net, "Model", art)
        ]

    def prove(self, pages=None):
        """The corners of all the folded solids, stood in their places."""
        solids = fold_up(pages or self.pages, self._pictured)
        require(len(solids) == len(self.model.solids), "the pieces make too many solids")
        area = sum(panel.polygon.area for solid in solids for panel in solid.poses)
        require(abs(area - sum(f.polygon.area for f in self.model.faces)) < 1, "a face is missing")
        corners = np.concatenate([self._stand(solid) for solid in solids])
        for solid in solids:
            others = [panel for other in solids if other is not solid for panel in other.poses]
            for mark in (mark for panel in solid.poses for mark in panel.loose):
                lands = any(self._lands(mark, host) for host in others)
                require(lands, "a tab with no number lands on nothing")
        return corners

    def _face(self, panel):
        [(shape, place)] = panel.art
        return self._faces[id(shape)], place

    def _pictured(self, one, other):
        return np.arccos(np.clip(self._face(one)[0].normal @ self._face(other)[0].normal, -1, 1))

    def _lands(self, mark, panel):
        """Whether a tab, folded as it is marked, lies flat on the face of another solid."""
        (face, place), (host, _) = self._face(mark.panel), self._face(panel)
        start, end = (face.at(place.inverse.point(point)) for point in mark.ends)
        if max(abs((point - host.origin) @ host.normal) for point in (start, end)) > CLOSE:
            return False
        along = (end - start) / np.linalg.norm(end - start)
        inward = np.cross(host.normal, along)
        inward *= -mark.fold * np.sign(inward @ face.normal)
        tab = np.array([face.at(place.inverse.point(at)) for at in mark.tab.exterior.coords])
        run = (tab - start) @ along
        reach = np.linalg.norm(np.cross(tab - start, along), axis=1)
        glued = host.seen(start + np.outer(run, along) + np.outer(reach, inward))
        named = mark.partner in (None, panel.letter)
        return named and host.polygon.buffer(CLOSE).contains(glued)

    def _stand(self, solid):
        faces, folded, meant, ups = {}, [], [], {}
        for panel in solid.poses:
            [(shape, place)] = panel.art
            require(place.a * place.d > place.b * place.c, "the art is mirrored")
            face = faces[panel] = self._faces[id(shape)]
            require(
                place.apply(shape.geometry).buffer(0.01).contains(panel.polygon), "art is askew"
            )
            on_page = shapely.get_coordinates(panel.polygon)
            in_art = (on_page - (place.e, place.f)) @ np.linalg.inv(
                [[place.a, place.b], [place.c, place.d]]
            )
            folded += list(solid.at(panel, on_page))
            meant += [face.at(point) for point in in_art]
            foot, head = solid.at(panel, [place.point((0, 0)), place.point((0, -1))])
            ups[panel] = head - foot
        folded, meant = np.array(folded), np.array(meant)
        turn = _best_turn(folded, meant)
        stood = (folded - folded.mean(axis=0)) @ turn + meant.mean(axis=0)
        require(
            np.linalg.norm(stood - meant, axis=1).max() < CLOSE, "it is not the solid described"
        )
        centre = shapely.MultiPoint(stood[:, :2]).envelope.centroid.coords[0]
        for panel, face in faces.items():
            outward = np.mean(face.corners[:, :2], axis=0) - centre
            _check_print(face, solid.printed_side(panel) @ turn, ups[panel] @ turn, outward)
        return stood


def _best_turn(points, targets):
    """The rotation, never a reflection, that brings the points nearest to the targets."""
    left, _, right = np.linalg.svd(
        (points - points.mean(axis=0)).T @ (targets - targets.mean(axis=0))
    )
    return left @ np.diag([1, 1, np.linalg.det(left @ right)]) @ right


def _check_print(face, facing, up, outward):
    if face.role in _UPWARD:
        require(facing[2] > 0.01, f"the {face.side} {face.role} is printed underneath")
    elif face.role in ("wall", *_INDOORS):
        shows = (facing[:2] @ outward > 0) != (face.role in _INDOORS)
        require(shows, f"the {face.side} {face.role} is printed on its hidden side")
    steepest = np.hypot(*facing[:2])
    require(up[2] > steepest - 0.01, f"the art of the {face.side} {face.role} is not upright")
