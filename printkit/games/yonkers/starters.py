"""What `printkit new` writes. Each item is fitted to the pack's house rules and content."""

from collections.abc import Mapping, Sequence

from printkit.games.figures import Likeness
from printkit.games.starters import Allowed, Option, Starter, Starters, Values, always
from printkit.games.yonkers.content import Content
from printkit.games.yonkers.models.items import Human, Kit, Loot, Use
from printkit.games.yonkers.models.rules import Rules
from printkit.games.yonkers.models.secret import Secret
from printkit.problems import Problems
from printkit.validate.pack import Pack


def _qualities(pack: Pack) -> Mapping[str, Sequence[str]]:
    return {"quality": pack.rules(Rules, Problems()).qualities}


def _allowed(pack: Pack) -> Mapping[str, Allowed]:
    kit = [
        Option(each.name, drawing=each.picture, slot=each.use * (each.use is Use.ARMOUR))
        for each in pack.items("kit", Kit, Problems())
    ]
    qualities = [Option(name) for name in _qualities(pack)["quality"]]
    return {
        "quality": Allowed("Their troop quality, as in the rulebook.", qualities),
        "kit": Allowed(
            "The figure holds the first weapon chosen. Only one suit of armour can be worn.",
            kit,
            repeats=True,
        ),
    }


def _likeness(content: Content, who: Human) -> Likeness:
    from printkit.games.yonkers.sheets.cast import likeness  # Sheets are slow to import.

    return likeness(content.table, who)


def _human(pack: Pack, given: Values) -> Values:
    quality, *_ = _qualities(pack)["quality"]
    return {"role": "Neighbour", "counts_as": "civilian", "quality": quality, "look": {}}


def _loot(pack: Pack, given: Values) -> Values:
    """For a numbered crate that is empty, or else in place of the last crate's loot."""
    loot = pack.items("loot", Loot, Problems())
    taken = {each.crate for each in loot}
    taken |= {each.crate for each in pack.items("secrets", Secret, Problems())}
    numbers = range(1, pack.rules(Rules, Problems()).crates.numbered + 1)
    crate = given.get("crate") or next((n for n in numbers if n not in taken), None)
    crate = crate or max((each.crate for each in loot), default=1)
    values = {"crate": crate, "text": "Whoever opens it may take one reroll."}
    replaced = next((each for each in loot if each.crate == crate and each.where.bundled), None)
    return {"id": replaced.id, **values} if replaced else values


def _building(pack: Pack, given: Values) -> Values:
    if (shape := given.get("shape", "building")) != "building":
        return {"facade": {"picture": "convoy"} if shape == "stand-up" else {}}
    return {"width": 6, "depth": 4.5, "storeys": 1, "roof": "flat", "facade": {}}


STARTERS = Starters(
    Rules,
    (
        Starter(
            "human",
            "humans",
            _human,
            questions=("role", "counts_as", "quality"),
            choices=_qualities,
            shown_on=("roster", "minis:{id}"),
            allowed=_allowed,
            likeness=_likeness,
        ),
        Starter("kit", "kit", always(use="gun"), carried_by="human"),
        Starter("loot", "loot", _loot, shown_on=("loot",)),
        Starter("building", "buildings", _building, shown_on=("building:{id}",)),
        Starter(
            "rule",
            "rules",
            always(text="A Hero may open a crate for free."),
            shown_on=("reference:house-rules",),
        ),
    ),
)
