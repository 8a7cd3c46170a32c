"""The rules acted out. Frames are keyed by the id of the passage that they illustrate."""

from dataclasses import replace

from printkit.art.colour import Role
from printkit.art.scenes import props
from printkit.art.scenes.staging import Scene, scene
from printkit.games.infestation.models.rules import Door, Rules
from printkit.games.infestation.sheets.art import scenery as sets
from printkit.games.infestation.sheets.art.cast import officer, worker, zombie
from printkit.games.infestation.sheets.art.scenery import STOREY, number, scenery


def buildings(rules: Rules) -> dict[str, Scene]:
    """Its numbers are those of the captions beside it."""
    marksman, guard = officer("aim", 190, -STOREY), officer("aim", 110)
    siege = scene(
        scenery(sets.cutaway(240, 3)),
        worker("search", 110, -2 * STOREY, "torch"),
        replace(worker("run", 92, -STOREY), flipped=True),
        worker("flee", 300, -2 * STOREY - 14),
        props.arrow((322, -2 * STOREY + 4), (344, -122), 0.12),
        props.arrow((46, -150), (46, -218)),
        marksman,
        props.gunfire(marksman),
        zombie(2, 338),
        zombie(1, 286),
        zombie(0, 214),
        guard,
        props.gunfire(guard),
        props.tag(f"{rules.sections.models} models", (186, -352), Role.SIGNAL),
        number(1, (24, -362)),
        number(2, (52, -234)),
        number(3, (344, -362)),
        number(4, (268, -228)),
        number(5, (268, -114)),
    )
    return {"hero": siege}


def doors(rules: Rules) -> dict[str, Scene]:
    near, breach = officer("aim"), worker("charge", gear="sledgehammer")
    reach = f'{rules.doors.point_blank}"'
    return {
        "hero": scene(
            officer("aim", -136),
            *(zombie(n, 44 + 42 * n) for n in (4, 3, 2, 1, 0)),
            scenery(sets.doorway()),
            worker("shove", -40),
        ),
        "door-near": scene(
            scenery(sets.door(Door.LIGHT), (104, 0)),
            near,
            props.impact((92, -66)),
            props.tag(reach, (52, -104)),
        ),
        "door-through": scene(
            worker("throw", gear="frag-grenade"),
            scenery(sets.wall((50, 104)), (56, 0)),
            props.impact((122, -52), 96),
            zombie(0, 124),
            props.arrow((30, -92), (92, -76), 0.15),
        ),
        "door-wall": scene(
            scenery(sets.wall((14, 92)), (76, 0)),
            props.impact((76, -54), 56),
            breach,
            props.tag(f"T {rules.doors.wall_toughness}", (114, -104), Role.SIGNAL),
        ),
    }


def encounters(rules: Rules) -> dict[str, Scene]:
    moaner = zombie(1, 0, left=False)
    return {
        "hero": scene(
            officer("guard", -62),
            *(zombie(n, 118 + 32 * n) for n in range(4, -1, -1)),
            scenery(sets.doorway(), (68, 0)),
            worker("sneak", 10, gear="crowbar"),
        ),
        "encounter-hidden": scene(
            worker("sneak", gear="torch"), scenery(sets.door(Door.LIGHT), (84, 0)), zombie(0, 140)
        ),
        "encounter-moan": scene(
            moaner, props.speech("noise", moaner), zombie(2, 112), zombie(3, 150)
        ),
        "encounter-linger": scene(
            zombie(4, -70, left=False),
            worker("search"),
            props.sign("warning", "clock", (34, -112)),
            zombie(0, 84),
        ),
    }


def sewers(rules: Rules) -> dict[str, Scene]:
    scout = officer("aim", 122)
    gas = sets.cloud(
        ((-34, -30, 28), (-22, -70, 28), (14, -86, 26), (38, -56, 26), (26, -26, 25), (0, -44, 30))
    )
    return {
        "hero": scene(
            scenery(sets.tunnel(0, 400)),
            sets.beam(scout.tip, 400),
            worker("guard", 66, gear="crowbar"),
            scout,
            *(zombie(n, 250 + 38 * n) for n in range(3, -1, -1)),
            sets.water(0, 400, 11),
        ),
        "sewer-gas": scene(gas, worker("hit")),
        "sewer-fire": scene(
            props.fire((-26, 0), 76),
            props.fire((26, 0), 92),
            zombie(0, 0),
            props.tag(f'{rules.sewers.gas_diameter}"', (-40, -104)),
        ),
        "sewer-trip": scene(
            worker("flee"),
            props.impact((26, -10), 26),
            props.die(6, rules.sewers.trip, (52, -104), "plain", 28),
        ),
        "sewer-fallen": scene(worker("wounded"), props.icon("question", (20, -96))),
    }


def options(rules: Rules) -> dict[str, Scene]:
    variants, listener, marksman = rules.variants, zombie(2, 100), officer("aim")
    return {
        "option-run": scene(
            zombie(0, -80, left=False),
            worker("flee"),
            props.arrow((40, -50), (86, -50)),
            props.tag(f'+{variants.run}"', (62, -76), Role.SIGNAL),
        ),
        "option-fast": scene(
            zombie(1, 0, pose="run", left=False),
            zombie(3, 64, pose="run", left=False),
            props.tag(f'{variants.fast_move}"', (128, -92), Role.SIGNAL),
        ),
        "option-super": scene(
            officer("aim"),
            replace(zombie(4, 112, pose="run"), size=1.22),
            props.impact((62, -72), 30),
        ),
        "option-counter": scene(
            worker("charge", gear="axe"),
            zombie(3, 104, pose="run"),
            props.tag(f"Ld {variants.super_leadership}", (150, -104), Role.SIGNAL),
        ),
        "option-relentless": scene(
            marksman,
            props.gunfire(marksman),
            zombie(1, 112),
            props.die(6, variants.relentless, (160, -96), "infected", 30),
        ),
        "option-rise": scene(
            zombie(4, 0, pose="wounded", left=False),
            props.arrow((36, -56), (76, -76), 0.2),
            zombie(4, 110, left=False),
            props.die(6, variants.rising, (-10, -96), "infected", 30),
        ),
        "option-blind": scene(
            worker("sneak"), listener, props.sign("prohibition", "eye", (52, -108))
        ),
        "option-hunger": scene(
            worker("pinned"),
            zombie(0, 62, pose="tend"),
            zombie(2, -66, pose="tend", left=False),
            props.die(6, variants.hunger_resisted, (0, -98), "infected", 30),
        ),
        "option-alive": scene(
            worker("wounded"),
            replace(officer("tend", 74, gear="first-aid-kit"), flipped=True),
            props.tag(f"{variants.survival}%", (20, -100), Role.SIGNAL),
        ),
    }


def armoury() -> Scene:
    """For the head of a page of kit."""
    rack = ("bat", "big-pistol", "energy-rifle", "riot-shield", "revolver", "axe")
    shown = [props.gear(name, (110 * n, -58), 100) for n, name in enumerate(rack)]
    return scene(*shown)


def queue() -> Scene:
    """For the head of a page of tables."""
    guard = officer("aim")
    walkers = (zombie(n, 130 + 44 * n) for n in range(4, -1, -1))
    return scene(worker("search", -70, gear="torch"), guard, props.gunfire(guard), *walkers)
