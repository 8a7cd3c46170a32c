"""The places where one solid is glued on to another."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

import numpy as np

from printkit.art.geometry import Geometry, solid
from printkit.art.solids.solid import Face, Solid

_TOUCHING = 0.01
_SMALLEST = 4.0  # square millimetres


class Seat(NamedTuple):
    """A face or contact of `guest` that lies on a face of another solid."""

    host: Face
    region: Geometry  # in the host's frame
    guest: Solid
    face: Face

    @property
    def is_printed(self) -> bool:
        """Whether it is on the host's printed side."""
        return bool(self.host.normal @ self.face.normal < 0)


def seats_of(solids: Sequence[Solid]) -> Iterator[Seat]:
    for under, guest in permutations(solids, 2):
        lying = (*guest.faces, *guest.contacts)
        cosines = _normals(under.faces) @ _normals(lying).T
        for row, column in np.argwhere(np.abs(cosines) > 1 - 1e-9):
            host, face = under.faces[row], lying[column]
            if abs((face.origin - host.origin) @ host.normal) < _TOUCHING:
                seat = Seat(host, solid(host.polygon & host.seen(face.corners)), guest, face)
                if seat.region.area > _SMALLEST and (seat.is_printed or face in guest.contacts):
                    yield seat


def _normals(faces: Sequence[Face]) -> np.ndarray:
    return np.array([face.normal for face in faces])
