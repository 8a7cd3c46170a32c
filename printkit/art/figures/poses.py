"""Poses: for Survivors' miniatures, for the frames of a story, and for the Horde."""

from typing import NamedTuple

from printkit.art.figures.holds import Reach, bent
from printkit.art.figures.skeleton import Foot, Stance


class Pose(NamedTuple):
    """The arms are as they would be with empty hands; a weapon takes over those it needs."""

    stance: Stance
    near: Reach
    far: Reach
    carry: str | None = None  # a style in `holds.CARRIES`
    expression: str | None = None
    view: str = "three-quarter"  # of the head
    close: bool = False  # for a portrait, so nothing below the thigh is seen

    @property
    def is_down(self) -> bool:
        """Knocked over or dragged, and so parted from any stick or wheelchair."""
        return self.stance.lean < -20

    def off_hips(self) -> "Pose":
        """With arms that hang, for somebody too broad to put a hand on a hip."""
        return self._replace(
            near=_NEAR_HANGING if self.near.on_body else self.near,
            far=_FAR_HANGING if self.far.on_body else self.far,
        )

    def seated(self) -> "Pose":
        lean = min(max(self.stance.lean / 2, -3), 12)
        stance = Stance(Foot(19, 5.4), Foot(26, 5.4), 31, lean, *self.stance[4:])
        return self._replace(stance=stance._replace(sway=0))


def _planted(x: float, knee: float = 0.15) -> Foot:
    return Foot(x, knee=knee, splayed=True)


_NEAR_FIST = bent(112, 82)
_FAR_FIST = bent(72, 58)
_NEAR_HANGING = bent(104, 86, "relaxed")
_FAR_HANGING = bent(80, 64)
_NEAR_ON_HIP = Reach((-13, -5), 140, "fist", 10, on_body=True)
_FAR_ON_HIP = Reach((12.5, -4), 40, "fist", 8, on_body=True)
_FAR_GUARDING = bent(66, 8, "open", -16)
_RUNNING = Stance(
    Foot(-30, 11, 80), Foot(16, tilt=-10), hips=45, lean=19, curl=4, nod=3, breadth=0.88
)

ARMED_POSES = {
    "ready": Pose(
        Stance(_planted(-13, 0.4), Foot(8), hips=48.4, lean=5, curl=4, sway=-5, nod=3),
        _NEAR_FIST, _FAR_FIST, "ready",
    ),
    "aim": Pose(
        Stance(_planted(-17, 0.3), Foot(8), hips=47, lean=8, curl=3, sway=-2, nod=6),
        _NEAR_FIST, _FAR_GUARDING, "aim",
    ),
    "advance": Pose(
        Stance(Foot(-16, tilt=34, knee=0.8), Foot(10), 46.4, 9, 6, nod=3, breadth=0.94),
        bent(124, 78), _FAR_FIST, "hip",
    ),
    "guard": Pose(
        Stance(Foot(-14, tilt=24, knee=0.9), Foot(10), hips=44, lean=11, curl=9, nod=-2),
        _NEAR_FIST, _FAR_GUARDING, "low",
    ),
    "stride": Pose(
        Stance(Foot(-14, tilt=26, knee=0.7), Foot(12, tilt=-8), lean=4, curl=4, sway=4, nod=3),
        bent(116, 88, "relaxed"), bent(72, 50, "relaxed"), "low",
    ),
    "brace": Pose(
        Stance(Foot(-8, knee=0.8), Foot(16, knee=0.3), hips=47, lean=-4, curl=10, sway=3, nod=5),
        _NEAR_FIST, _FAR_GUARDING, "hip",
    ),
    "swagger": Pose(
        Stance(_planted(-3), Foot(13, knee=0.8), lean=2, curl=-6, sway=7, nod=-5),
        _NEAR_ON_HIP, _FAR_ON_HIP, "shoulder",
    ),
    "rest": Pose(
        Stance(_planted(-12, 0.5), Foot(3), lean=-3, curl=8, sway=-7, nod=5),
        _NEAR_HANGING, _FAR_ON_HIP, "raised",
    ),
    "point": Pose(
        Stance(_planted(-14), Foot(9), hips=47.6, lean=6, curl=-2, sway=3, nod=-3),
        _NEAR_FIST, bent(52, -26, "pointing", 12), "raised",
    ),
    "charge": Pose(
        Stance(Foot(-18, 5, 62), Foot(10), hips=45, lean=15, curl=6, breadth=0.9),
        bent(142, 76), bent(62, -24), "ready",
    ),
}  # fmt: skip
POSES = ARMED_POSES | {
    "unarmed": Pose(
        Stance(_planted(-11, 0.4), Foot(6), hips=48.4, lean=1, curl=3, sway=-5, nod=3),
        _NEAR_HANGING, bent(74, 36, "open", -24),
    ),
}  # fmt: skip

_MOST_BENT = 22  # degrees, beyond which the neck is lost in the shoulders
# How a mood carries the body: degrees more of lean, curl and nod.
_POSTURES: dict[str, tuple[float, float, float]] = {
    "tired sad dazed pained": (0, 11, 8),
    "afraid worried surprised disgusted": (-5, 7, -2),
    "angry fierce scowling shouting manic suspicious": (3, 6, 3),
    "smug smirking grinning": (-1, -6, -5),
}


def acted(pose: Pose, expression: str, stoop: float) -> Pose:
    """Slumped, shrinking back, hunched or puffed up, to suit the face."""
    found = (posture for moods, posture in _POSTURES.items() if expression in moods.split())
    (lean, curl, nod), own = next(found, (0, 0, 0)), pose.stance
    share = 0.5 if pose.close else 1
    lean, curl, nod = own.lean + lean * share, own.curl + curl * share, own.nod + nod * share
    curl = min(curl, _MOST_BENT * share - lean - stoop / 2)
    return pose._replace(stance=own._replace(lean=lean, curl=curl, nod=nod))


def _close(carry: str, view: str, near: Reach, spine: tuple[float, float, float, float]) -> Pose:
    lean, curl, sway, nod = spine
    stance = Stance(_planted(-12), Foot(8), 49, lean, curl, sway, nod)
    return Pose(stance, near, _FAR_HANGING, carry, view=view, close=True)


_ON_CHEST = bent(102, -18, "open", -8)
#: The portrait that goes with each of `POSES`.
CLOSE_UPS = {
    "ready": _close("close", "three-quarter", _NEAR_HANGING, (-3, 4, -5, 3)),
    "aim": _close("close-aim", "profile", _NEAR_HANGING, (4, 2, 2, 4)),
    "advance": _close("close-level", "lowered", _NEAR_HANGING, (6, 3, -3, 2)),
    "guard": _close("close", "front-lowered", _ON_CHEST, (3, 7, 6, -5)),
    "stride": _close("close-low", "three-quarter", _ON_CHEST, (2, -5, 6, 7)),
    "brace": _close("close-level", "front-lowered", _NEAR_HANGING, (-4, 5, -6, 5)),
    "swagger": _close("close-shoulder", "front-raised", _NEAR_ON_HIP, (2, -8, 8, -7)),
    "rest": _close("close-far", "raised", _NEAR_HANGING, (-3, -2, -4, -3)),
    "point": _close("close-raised", "front", _NEAR_HANGING, (1, -3, -7, 6)),
    "charge": _close("close-low", "raised", _NEAR_HANGING, (9, -2, 5, -4)),
    "unarmed": _close("close", "front", _ON_CHEST, (0, -2, 5, -4)),
}

STORY_POSES = {
    "run": Pose(_RUNNING, Reach((-19, 17), 165), bent(54, -48), "ready"),
    "flee": Pose(
        Stance(Foot(15, tilt=-12), Foot(-27, 13, 85), 45, 22, nod=8, breadth=0.9, looks_back=True),
        Reach((-27, 13), 165, "open"), Reach((27, 6), 55, "open", aim=-50), expression="afraid",
    ),
    "tend": Pose(
        Stance(Foot(-21, tilt=78), Foot(18), hips=25, lean=17, curl=14, nod=20, breadth=0.92),
        Reach((17, 18), 65, "open", -10), Reach((30, 14), 60, "relaxed", aim=-20),
        expression="worried",
    ),
    "wounded": Pose(
        Stance(Foot(44, tilt=-66), Foot(25), hips=6, lean=-24, curl=16, nod=8, breadth=0.92),
        Reach((-18, 25), 122, "open", 62), Reach((29, 0), 40, "open", -20, aim=-12),
        expression="pained",
    ),
    "pinned": Pose(
        Stance(Foot(39, tilt=-60), Foot(27), hips=10, lean=-87, curl=10, nod=-58, breadth=0.8),
        Reach((9, -15), -10, "open", -10), Reach((-2, -31), -55, "open", -20, aim=-40),
        expression="afraid",
    ),
    "fallen": Pose(
        Stance(Foot(47, tilt=-52), Foot(43, tilt=-66), hips=10, lean=-89, nod=-98, breadth=0.8),
        Reach((29, 8), 10, "relaxed"), Reach((28, -3), -5, "relaxed", aim=-10),
        expression="senseless",
    ),
    "dragged": Pose(
        Stance(Foot(37, tilt=-42), Foot(27, tilt=-25), hips=33, lean=-36, curl=6, nod=-24),
        Reach((-2, 0), 80, "fist"), Reach((34, -9), 0, "open", aim=-20), expression="afraid",
    ),
    "throw": Pose(
        Stance(Foot(-21, tilt=24, knee=0.5), Foot(17), hips=46, lean=-4, curl=-8, sway=4, nod=-8),
        Reach((-24, -16), 170, aim=-60), Reach((36, -2), 30, "pointing", 10), expression="fierce",
    ),
    "hit": Pose(
        Stance(_planted(-11, -0.3), Foot(20, 5, -28), hips=45, lean=-14, curl=-12, nod=-24),
        Reach((-29, 13), 130, "open", aim=115), Reach((24, -11), 20, "open", -20),
        expression="pained",
    ),
    "sneak": Pose(
        Stance(Foot(-17, tilt=42), Foot(18), hips=35, lean=24, curl=10, nod=2, breadth=0.9),
        Reach((-8, 21), 135, "relaxed"), Reach((25, 16), 85, "open", -15), "low", "worried",
    ),
    "search": Pose(
        Stance(Foot(-14, tilt=14), Foot(11), hips=42, lean=28, curl=14, nod=22, breadth=0.92),
        Reach((-11, 22), 130, "relaxed", aim=50), Reach((27, 23), 65, "open", -12),
    ),
    "beckon": Pose(
        Stance(_planted(-18), Foot(11), hips=47, lean=5, curl=-6, sway=-3, nod=-7),
        Reach((-17, 27), 118, aim=65), Reach((24, -20), -15, "open", -12), expression="shouting",
    ),
    "shove": Pose(
        Stance(Foot(-27, tilt=38), Foot(14), hips=41, lean=23, curl=-4, nod=5, breadth=0.88),
        Reach((15, 14), 60, "open", -55, aim=-48), Reach((38, -2), 20, "open", -55),
        expression="fierce",
    ),
    "cheer": Pose(
        Stance(_planted(-11), Foot(11), lean=-1, curl=-5, sway=3, nod=-11),
        Reach((-21, -22), 200, aim=-75), Reach((22, -21), -20), expression="grinning",
    ),
}  # fmt: skip


def _claw(x: float, y: float, elbow: float, wrist: float = 0) -> Reach:
    return Reach((x, y), elbow, "clawing", wrist)


HORDE_POSES = {
    "sprint": Pose(
        Stance(Foot(-19, 12, 80), Foot(9), 45, 24, 10, nod=-4, breadth=0.88),
        _claw(-26, 11, 175, -10), _claw(17, 6, 85, 10),
    ),
    "lurch": Pose(
        Stance(Foot(-16, tilt=48), Foot(8), 46, 4, 20, sway=-9, nod=26),
        _claw(-12, 27, 105, -10), _claw(24, 12, 70, 20),
    ),
    "pounce": Pose(
        Stance(_planted(-18, 0), Foot(12), 41, 16, 12, nod=-6),
        _claw(-21, -5, 150, 45), _claw(17, 14, 88, 15),
    ),
    "reach": Pose(
        Stance(Foot(10), Foot(-19, tilt=42, knee=0.6), 47, 10, 8, nod=-10, breadth=0.9),
        _claw(9, 22, 70, -25), _claw(24, 3, 55, 25),
    ),
    "howl": Pose(
        Stance(_planted(-14, 0.3), Foot(13), 44, -2, -16, sway=4, nod=-26),
        _claw(-22, 21, 140, 20), _claw(26, 14, 70, -20),
    ),
    "prowl": Pose(
        Stance(Foot(-14, tilt=40), Foot(15), 35, 28, 22, nod=4, breadth=0.9),
        _claw(-8, 22, 135, -15), _claw(15, 24, 85, -25),
    ),
    "swipe": Pose(
        Stance(_planted(-21), Foot(10), 45, 12, -6, sway=-6, nod=12),
        _claw(-22, -21, 190, 30), _claw(21, 18, 85, -10),
    ),
    "stagger": Pose(
        Stance(_planted(-12, 0.7), Foot(13, tilt=-14, knee=0.2), 45, -8, 14, sway=10, nod=-20),
        _claw(-17, 28, 105, 10), _claw(20, 6, 80, 70),
    ),
    "lunge": Pose(
        Stance(Foot(-21, tilt=52), Foot(13), 39, 22, 2, nod=-12, breadth=0.88),
        _claw(-19, 20, 150, 10), _claw(21, 0, 55, 30),
    ),
    "rush": Pose(
        Stance(Foot(13, tilt=-10), Foot(-18, 15, 85), 45, 20, 14, nod=10, breadth=0.9),
        _claw(-25, -7, 185, 35), _claw(15, 24, 80, -20),
    ),
    "shamble": Pose(
        Stance(Foot(8, knee=0.9), Foot(-19, tilt=58, knee=0.6), 47, 6, 24, sway=7, nod=34),
        _claw(-12, 28, 110, -5), _claw(17, 27, 85, -25),
    ),
}  # fmt: skip
