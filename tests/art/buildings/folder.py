"""Folds and glues what `scissors` cut out.

A page gives the way that each line folds, but no angle. As for a builder, the angles are
whatever makes the numbered edges meet. A fold that nothing holds, such as the ridge of a roof that
is yet to be glued on, is bent as the model's picture shows.
"""

from collections import defaultdict
from dataclasses import dataclass
from itertools import combinations

import numpy as np
import shapely

from tests.art.buildings.scissors import CLOSE, FLAT, TOUCH, cut_out, require

_ATTEMPTS = 40


@dataclass
class Folded:
    """One glued solid. A pose takes a point of its panel's page into space."""

    poses: dict
    gap: float

    def at(self, panel, points):
        return _lifted(points) @ self.poses[panel].T[:, :3]

    def printed_side(self, panel):
        return self.poses[panel][:3, 2]


def fold_up(pages, pictured=lambda one, other: np.pi / 2):
    """The solids that the pages make. Raises NetError if they do not go together."""
    panels, folds, seams = cut_out(pages)
    _check_tabs(seams)
    links = sorted([*folds, *seams], key=lambda link: link[0].fold != FLAT)
    solids = []
    while panels:
        tree = _tree(panels[0], links)
        members = {panels[0], *(child.panel for _, child, _ in tree)}
        ours = [link for link in links if link[0].panel in members]
        solids.append(_close(panels[0], tree, ours, pictured))
        panels = [panel for panel in panels if panel not in members]
    return solids


def _lifted(points):
    """A page lies in z = 0 with its print upward, so its y is turned round."""
    x, y = np.asarray(points, dtype=float).T
    return np.column_stack([x, -y, np.zeros_like(x), np.ones_like(x)])


def _frame(start, end):
    """Has its origin at `start`, its x towards `end`, and its z out of the print."""
    origin, target = _lifted([start, end])
    x, y, _, _ = (target - origin) / np.linalg.norm(target - origin)
    return np.column_stack([(x, y, 0, 0), (-y, x, 0, 0), (0, 0, 1, 0), origin])


def _check_tabs(seams):
    behind = defaultdict(list)
    for tabbed, plain in seams:
        across = _frame(*plain.ends[::-1]) @ np.linalg.inv(_frame(*tabbed.ends))
        glued = shapely.Polygon((_lifted(tabbed.tab.exterior.coords) @ across.T)[:, :2] * (1, -1))
        require(plain.panel.polygon.buffer(3 * TOUCH).contains(glued), "a tab sticks out")
        behind[plain.panel].append(glued)
    for tabs in behind.values():
        require(
            all(a.intersection(b).area < 0.01 for a, b in combinations(tabs, 2)), "tabs overlap"
        )


def _tree(root, links):
    """Links that reach each panel once, flat ones first, as: parent's mark, child's, fold."""
    reached, tree = {root}, []
    while link := next(
        (k for k in links if (k[0].panel in reached) != (k[1].panel in reached)), None
    ):
        parent, child = link if link[0].panel in reached else link[::-1]
        tree.append((parent, child, link[0].fold))
        reached.add(child.panel)
    return tree


class _Linkage:
    """Rigid panels, hinged along a tree of links; the other links are gaps to close."""

    def __init__(self, root, tree, links):
        self.root, self.tree = root, tree
        self.folds = np.array([fold for _, _, fold in tree], dtype=float)
        self.frames = [(_frame(*a.ends), np.linalg.inv(_frame(*b.ends[::-1]))) for a, b, _ in tree]
        self.moved_by = {root: np.zeros(len(tree))}
        for n, (parent, child, _) in enumerate(tree):
            self.moved_by[child.panel] = self.moved_by[parent.panel] + np.eye(len(tree))[n]
        self.gaps = [(a.panel, _lifted(a.ends), b.panel, _lifted(b.ends[::-1])) for a, b in links]

    def posed(self, angles):
        """Each panel's pose, and each hinge's frame."""
        poses, hinges = {self.root: np.eye(4)}, []
        for (parent, child, _), (near, far), angle in zip(
            self.tree, self.frames, angles * self.folds, strict=True
        ):
            cos, sin = np.cos(angle), np.sin(angle)
            turn = np.array([(1, 0, 0, 0), (0, cos, -sin, 0), (0, sin, cos, 0), (0, 0, 0, 1)])
            hinges.append(poses[parent.panel] @ near)
            poses[child.panel] = hinges[-1] @ turn @ far
        return poses, np.array(hinges)

    def misses(self, angles):
        """How far apart each pair of corners is, and how that changes with each angle."""
        poses, hinges = self.posed(angles)
        ours = np.concatenate([ends @ poses[panel].T for panel, ends, _, _ in self.gaps])[:, :3]
        theirs = np.concatenate([ends @ poses[panel].T for _, _, panel, ends in self.gaps])[:, :3]
        slopes = 0
        for sign, points, which in ((1, ours, 0), (-1, theirs, 2)):
            moved = np.repeat([self.moved_by[gap[which]] for gap in self.gaps], 2, axis=0)
            swing = np.cross(hinges[:, :3, 0], points[:, None] - hinges[:, :3, 3])
            slopes = slopes + sign * swing * (moved * self.folds)[..., None]
        return ours - theirs, slopes.transpose(0, 2, 1).reshape(-1, len(angles))

    def settled(self, angles):
        """Damped least squares, with every fold kept on its own side of flat."""
        damping, (miss, slopes) = 100.0, self.misses(angles)
        for _ in range(80):
            if np.abs(miss).max() < 1e-4 or damping > 1e8:
                break
            normal = slopes.T @ slopes + damping * np.eye(len(angles))
            step = np.clip(np.linalg.solve(normal, slopes.T @ miss.ravel()), -0.5, 0.5)
            tried = np.clip(angles - step, 0.002, np.pi - 0.002)
            new_miss, new_slopes = self.misses(tried)
            if (new_miss**2).sum() < (miss**2).sum() * 0.9999:
                angles, miss, slopes, damping = tried, new_miss, new_slopes, damping / 5
            else:
                damping = damping * 10 + 1e-3
        return Folded(self.posed(angles)[0], np.linalg.norm(miss, axis=1).max())


def _close(root, tree, links, pictured):
    if not tree:
        return Folded({root: np.eye(4)}, 0)
    linkage, chance = _Linkage(root, tree, links), np.random.default_rng(0)
    angles = np.array([pictured(parent.panel, child.panel) for parent, child, _ in tree])
    for _ in range(_ATTEMPTS):
        folded = linkage.settled(angles)
        if folded.gap < CLOSE / 4 and all(_bends_as_marked(folded, *link) for link in links):
            return folded
        angles = chance.uniform(0.1, np.pi - 0.1, len(tree))
    return require(False, "the solid does not close with its folds as marked")


def _bends_as_marked(folded, mark, other):
    start, end = folded.at(mark.panel, mark.ends)
    ours, theirs = folded.printed_side(mark.panel), folded.printed_side(other.panel)
    bend = np.arctan2(np.cross(ours, theirs) @ (end - start) / mark.length, ours @ theirs)
    return abs(bend) < 0.01 if mark.fold == FLAT else bend * mark.fold > 0.002
