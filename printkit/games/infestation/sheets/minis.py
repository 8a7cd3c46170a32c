"""Miniatures: each character, the zombies of two full sections, and the Super Undead."""

from collections.abc import Iterator, Sequence

from printkit.art.figures.horde import townsperson
from printkit.art.miniatures.model import Artwork, Miniature, Rank
from printkit.games.infestation.content import Content
from printkit.games.infestation.sheets.art.cast import emblem_of, figure_of
from printkit.options import Options
from printkit.plan.kinds import gathered
from printkit.plan.own_pictures import artwork_of
from printkit.plan.pieces.miniatures import BATCH_SIZE, KIND, TITLE, miniature_pages
from printkit.plan.sheets import Page, Press

_ZOMBIES, _SUPER = "zombies", "super-undead"
_DESIGNS = 12  # after which they repeat, to keep the file small
_MOST_ZOMBIES = 120
_RUNNERS = (13, 14, 16, 19)  # townspeople


def _choices(content: Content, options: Options) -> Sequence[str]:
    return [*content.characters.ids, _ZOMBIES, _SUPER]


def _usual(content: Content, options: Options) -> Sequence[str]:
    dead = [_ZOMBIES] if options.quick else [_ZOMBIES, _SUPER]
    return [*(character.id for character in content.cast), *dead]


def _compose(content: Content, ids: Sequence[str], press: Press) -> list[Page]:
    scale = press.options.scale
    minis = [
        Miniature(
            each.id,
            artwork_of(each.pictures, figure_of(content, each), scale),
            Rank.HERO,
            each.name,
            emblem_of(each),
        )
        for each in content.characters
        if each.id in ids
    ]
    if _ZOMBIES in ids:
        sections = 1 if press.options.quick else 2
        minis += _zombies(sections * content.rules.encounters.zombies.highest, scale)
    if _SUPER in ids:
        runners = (Artwork.of(townsperson(n, "run"), scale) for n in _RUNNERS)
        minis += (Miniature(_SUPER, art, Rank.MONSTER, "Super Undead", "claw") for art in runners)
    return miniature_pages(minis, press)


def _zombies(wanted: int, scale: float) -> Iterator[Miniature]:
    designs = [Artwork.of(townsperson(n + 1), scale) for n in range(_DESIGNS)]
    for n in range(min(max(wanted, _DESIGNS), _MOST_ZOMBIES)):
        yield Miniature(_ZOMBIES, designs[n % _DESIGNS], Rank.CROWD, "Zombie", "infected", n + 1)


MINIS = gathered(KIND, TITLE, "N-6", _compose, _choices, _usual, BATCH_SIZE)
