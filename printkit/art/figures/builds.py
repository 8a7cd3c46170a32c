"""Heights and weights, as multiples of the average adult that every garment is drawn for."""

from typing import NamedTuple

# How far the torso reaches from the spine at the neck, shoulders, chest, waist and hips.
Profile = tuple[float, float, float, float, float]


class Build(NamedTuple):
    back: Profile = (1, 1, 1, 1, 1)
    front: Profile = (1, 1, 1, 1, 1)
    trunk: float = 1  # the length of the torso and the arms
    legs: float = 1
    arm_girth: float = 1
    leg_girth: float = 1
    head: float = 1
    extremities: float = 1  # the size of the hands and feet
    stoop: float = 0  # degrees
    bump: float = 0  # how much further a pregnant belly reaches

    @property
    def paunch(self) -> float:
        """How much further than the average's the waist reaches in front."""
        return max(self.front[3] + self.bump - 1, 0)

    def framed(self, features: str) -> "Build":
        """The same height and weight on a feminine, neutral or masculine frame."""
        share = {"feminine": 1, "neutral": 0.4}.get(features, 0)

        def blend(own: float, feminine: float) -> float:
            return own * (1 + (feminine - 1) * share)

        def profile(own: Profile, feminine: Profile) -> Profile:
            neck, shoulders, chest, waist, hips = map(blend, own, feminine)
            return neck, shoulders, chest, waist, hips

        return self._replace(
            back=profile(self.back, (0.86, 0.85, 0.82, 0.76, 1.07)),
            front=profile(self.front, (0.86, 0.83, 1.02, 0.76, 1.02)),
            trunk=blend(self.trunk, 0.94),
            arm_girth=blend(self.arm_girth, 0.84),
            leg_girth=blend(self.leg_girth, 0.97),
            extremities=blend(self.extremities, 0.9),
        )


BUILDS = {
    "average": Build(),
    "slight": Build(
        (0.9, 0.88, 0.86, 0.86, 0.86),
        (0.9, 0.88, 0.84, 0.84, 0.86),
        trunk=0.96, legs=0.97, arm_girth=0.86, leg_girth=0.85, extremities=0.95,
    ),
    "athletic": Build(
        (1.14, 1.17, 1.17, 1, 0.98),
        (1.1, 1.15, 1.17, 0.98, 0.98),
        trunk=1.03, legs=1.03, arm_girth=1.2, leg_girth=1.06, extremities=1.05,
    ),
    "tall": Build(
        (0.95, 0.98, 0.93, 0.9, 0.92),
        (0.95, 0.98, 0.92, 0.9, 0.92),
        trunk=1.05, legs=1.11, arm_girth=0.92, leg_girth=0.9, extremities=1.04,
    ),
    "stocky": Build(
        (1.18, 1.14, 1.17, 1.24, 1.14),
        (1.14, 1.17, 1.17, 1.3, 1.16),
        trunk=0.98, legs=0.88, arm_girth=1.2, leg_girth=1.15, extremities=1.05,
    ),
    "short": Build(
        (1, 0.96, 1, 1.06, 1.02),
        (1, 0.96, 1, 1.1, 1.04),
        trunk=0.9, legs=0.8, arm_girth=0.96, extremities=0.94,
    ),
    "heavy": Build(
        (1.24, 1.16, 1.3, 1.62, 1.44),
        (1.2, 1.24, 1.4, 1.95, 1.62),
        trunk=1.04, legs=0.93, arm_girth=1.28, leg_girth=1.3, extremities=1.06,
    ),
    "stooped": Build(
        (0.95, 0.96, 1.06, 1.02, 0.96),
        (0.9, 0.9, 0.88, 1.08, 1),
        trunk=0.96, legs=0.93, arm_girth=0.88, leg_girth=0.88, stoop=17,
    ),
    "child": Build(
        (0.74, 0.7, 0.7, 0.8, 0.73),
        (0.74, 0.7, 0.7, 0.84, 0.73),
        trunk=0.68, legs=0.62, arm_girth=0.7, leg_girth=0.7, head=0.94, extremities=0.76,
    ),
    "small": Build(
        (0.8, 0.78, 0.8, 0.9, 0.8),
        (0.8, 0.78, 0.8, 1, 0.82),
        trunk=0.72, legs=0.56, arm_girth=0.74, leg_girth=0.74, head=1.04, extremities=0.92,
    ),
    "dwarf": Build(
        (1.2, 1.2, 1.24, 1.34, 1.22),
        (1.16, 1.2, 1.24, 1.4, 1.24),
        trunk=0.86, legs=0.56, arm_girth=1.24, leg_girth=1.2, head=1.04, extremities=1.08,
    ),
    "huge": Build(
        (1.6, 1.66, 1.7, 1.6, 1.46),
        (1.5, 1.64, 1.7, 1.7, 1.5),
        trunk=1.34, legs=1.1, arm_girth=1.8, leg_girth=1.56, head=1.08, extremities=1.5, stoop=8,
    ),
}  # fmt: skip
