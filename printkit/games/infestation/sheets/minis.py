"""Miniatures: each character, the zombies of two full sections, and the Super Undead."""

from collections.abc import Sequence
from functools import partial

from printkit.art.figures.horde import townsperson
from printkit.art.miniatures.model import Artwork, Miniature, Rank
from printkit.games.figures import Crowd, slow_zombie
from printkit.games.infestation.content import Content
from printkit.games.infestation.sheets.art.cast import likeness
from printkit.i18n import N_, gettext
from printkit.options import Options
from printkit.plan.kinds import gathered
from printkit.plan.pieces.miniatures import BATCH_SIZE, KIND, TITLE, listed_as, miniature_pages
from printkit.plan.sheet_ids import Names
from printkit.plan.sheets import Page, PageSettings

#: With these the usual zombies are narrow enough to fill two pages in the order of their numbers.
_POSES = ("reach", "shamble", "stagger", "stagger", "howl", "lurch", "swipe")
_ZOMBIES = Crowd(
    "zombies", N_("Zombie"), "infected", partial(slow_zombie, poses=_POSES), designs=24
)
_SUPER = "super-undead"
_FEWEST_ZOMBIES, _MOST_ZOMBIES = 12, 120
#: The townspeople who play the Super Undead, their poses, and how much larger they are.
_SUPERS, _SUPER_SIZE = {25: "swipe", 38: "howl", 33: "stagger", 40: "lurch"}, 1.1


def _names(content: Content) -> Names:
    return Names(character=content.characters.ids, crowd=[_ZOMBIES.id, _SUPER])


def _choices(content: Content, options: Options) -> Sequence[str]:
    return _names(content).all()


def _usual(content: Content, options: Options) -> Sequence[str]:
    names = _names(content)
    dead = [names.of("crowd", _ZOMBIES.id)] if options.quick else names.in_groups("crowd")
    return [*(names.of("character", character.id) for character in content.cast), *dead]


def _compose(content: Content, ids: Sequence[str], settings: PageSettings) -> list[Page]:
    scale, names = settings.options.scale, _names(content)
    people = (who for who in content.characters if names.of("character", who.id) in ids)
    minis = listed_as(
        names, "character", (likeness(content, who).miniature(scale) for who in people)
    )
    dead: list[Miniature] = []
    if names.of("crowd", _ZOMBIES.id) in ids:
        sections = 1 if settings.options.quick else 2
        wanted = sections * content.rules.encounters.zombies.highest
        dead += _ZOMBIES.miniatures(min(max(wanted, _FEWEST_ZOMBIES), _MOST_ZOMBIES), scale)
    if names.of("crowd", _SUPER) in ids:
        for number, pose in _SUPERS.items():
            art = Artwork.of(townsperson(number, pose), scale * _SUPER_SIZE)
            dead.append(Miniature(_SUPER, art, Rank.MONSTER, gettext("Super Undead"), "claw"))
    return miniature_pages(minis + listed_as(names, "crowd", dead), settings)


MINIS = gathered(KIND, TITLE, "N-6", _compose, _choices, _usual, BATCH_SIZE)
