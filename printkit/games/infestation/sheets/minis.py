"""Miniatures: each character, the zombies of two full sections, and the Super Undead."""

from collections.abc import Sequence
from functools import partial

from printkit.art.figures.horde import townsperson
from printkit.art.miniatures.model import Artwork, Miniature, Rank
from printkit.games.figures import Crowd, slow_zombie
from printkit.games.infestation.content import Content
from printkit.games.infestation.sheets.art.cast import likeness
from printkit.options import Options
from printkit.plan.kinds import gathered
from printkit.plan.pieces.miniatures import BATCH_SIZE, KIND, TITLE, miniature_pages
from printkit.plan.sheets import Page, PageSettings

#: With these the usual zombies are narrow enough to fill two pages in the order of their numbers.
_POSES = ("reach", "shamble", "stagger", "stagger", "howl", "lurch", "swipe")
_ZOMBIES = Crowd("zombies", "Zombie", "infected", partial(slow_zombie, poses=_POSES), designs=24)
_SUPER = "super-undead"
_FEWEST_ZOMBIES, _MOST_ZOMBIES = 12, 120
#: The townspeople who play the Super Undead, their poses, and how much larger they are.
_SUPERS, _SUPER_SIZE = {25: "sprint", 38: "lunge", 33: "rush", 40: "pounce"}, 1.1


def _choices(content: Content, options: Options) -> Sequence[str]:
    return [*content.characters.ids, _ZOMBIES.id, _SUPER]


def _usual(content: Content, options: Options) -> Sequence[str]:
    dead = [_ZOMBIES.id] if options.quick else [_ZOMBIES.id, _SUPER]
    return [*(character.id for character in content.cast), *dead]


def _compose(content: Content, ids: Sequence[str], settings: PageSettings) -> list[Page]:
    scale = settings.options.scale
    minis = [
        likeness(content, each).miniature(scale) for each in content.characters if each.id in ids
    ]
    if _ZOMBIES.id in ids:
        sections = 1 if settings.options.quick else 2
        wanted = sections * content.rules.encounters.zombies.highest
        minis += _ZOMBIES.miniatures(min(max(wanted, _FEWEST_ZOMBIES), _MOST_ZOMBIES), scale)
    if _SUPER in ids:
        for number, pose in _SUPERS.items():
            art = Artwork.of(townsperson(number, pose), scale * _SUPER_SIZE)
            minis.append(Miniature(_SUPER, art, Rank.MONSTER, "Super Undead", "claw"))
    return miniature_pages(minis, settings)


MINIS = gathered(KIND, TITLE, "N-6", _compose, _choices, _usual, BATCH_SIZE)
