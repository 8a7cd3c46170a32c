"""Miniatures of the crew and of the threats."""

from collections.abc import Iterator, Sequence
from functools import cache, partial

from printkit.art.miniatures.model import Artwork, Miniature, Rank
from printkit.games.the_fight.content import Content
from printkit.games.the_fight.models.items import Drawn, Threat
from printkit.games.the_fight.sheets import cast
from printkit.options import Options
from printkit.plan.kinds import gathered
from printkit.plan.pieces.miniatures import BATCH_SIZE, KIND, TITLE, listed_as, miniature_pages
from printkit.plan.sheet_ids import Names
from printkit.plan.sheets import Page, PageSettings

_EMBLEMS = {
    Drawn.WALKER: "skull",
    Drawn.RUNNER: "run",
    Drawn.ARMOURED: "shield",
    Drawn.HOUND: "paw",
    Drawn.MONSTER: "claw",
}


def _names(content: Content) -> Names:
    threats = [threat.id for threat in content.threats if threat.miniatures]
    return Names(character=content.characters.ids, threat=threats)


def _choices(content: Content, options: Options) -> Sequence[str]:
    return _names(content).all()


def _usual(content: Content, options: Options) -> Sequence[str]:
    names = _names(content)
    return [*(names.of("character", who.id) for who in content.crew), *names.in_groups("threat")]


def _compose(content: Content, ids: Sequence[str], settings: PageSettings) -> list[Page]:
    scale, names = settings.options.scale, _names(content)
    people = (
        cast.likeness(content, x) for x in content.characters if names.of("character", x.id) in ids
    )
    minis = listed_as(names, "character", (who.miniature(scale) for who in people))
    for threat in content.threats:
        if names.of("threat", threat.id) in ids:
            minis += listed_as(names, "threat", _pack_of(threat, scale))
    return miniature_pages(minis, settings)


def _pack_of(threat: Threat, scale: float) -> Iterator[Miniature]:
    artwork = cache(partial(Artwork.of, scale=scale))
    rank = Rank.CROWD if threat.figure is Drawn.WALKER else Rank.MONSTER
    for n in range(threat.miniatures):
        art, number = artwork(cast.threat(threat, n)), n + 1 if threat.miniatures > 1 else None
        yield Miniature(threat.id, art, rank, threat.name, _EMBLEMS[threat.figure], number)


MINIS = gathered(KIND, TITLE, "F-11", _compose, _choices, _usual, BATCH_SIZE)
