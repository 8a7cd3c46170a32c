"""The rules acted out. Frames are keyed by the id of the passage that they illustrate."""

from dataclasses import replace

from printkit.art.colour import Role
from printkit.art.scenes import props
from printkit.art.scenes.staging import Actor, Scene, scene
from printkit.games.infestation.models.rules import Door, Rules
from printkit.games.infestation.sheets.art import scenery as sets
from printkit.games.infestation.sheets.art.actors import dead, person
from printkit.games.infestation.sheets.art.landmarks import front, landmark, locker
from printkit.games.infestation.sheets.art.scenery import STOREY, scenery
from printkit.i18n import gettext, ngettext
from printkit.theme import Theme


def turn() -> dict[str, Scene]:
    marksman = person("arbites", "aim", gear="assault-rifle")
    return {
        "hero": scene(
            *_queue(-250, 40, "clergy mechanic prisoner dress", left=False),
            replace(person("arbites", "aim", -10, "shotgun"), flipped=True),
            person("sister", "run", 56),
            person("ganger", "run", 120, "bat"),
        ),
        "turn-move": scene(
            person("officer", "run", gear="pistol"), props.arrow((40, -50), (84, -50))
        ),
        "turn-shoot": scene(marksman, props.gunfire(marksman), dead("suit", 100, "stagger")),
        "turn-assault": scene(
            person("firefighter", "charge", gear="axe"), dead("hoodie", 84, "stagger")
        ),
        "turn-dead": scene(
            *_queue(50, 36, "farmer apron"),
            props.die(6, 2, (-14, -38), "plain", 28),
            props.die(6, 5, (-14, -76), "infected", 34),
        ),
    }


def buildings(rules: Rules) -> dict[str, Scene]:
    """A house under siege, numbered as the captions beside it are."""
    marksman = person("trooper", "aim", 190, "assault-rifle", -STOREY)
    guard = person("officer", "aim", 110, "shotgun")
    keys = (24, -362), (52, -234), (344, -362), (268, -228), (268, -114)
    siege = scene(
        scenery(sets.cutaway(240, 3)),
        person("granny", "guard", 84, "bat", -2 * STOREY),
        person("boy", "cheer", 140, y=-2 * STOREY),
        replace(person("medic", "run", 92, y=-STOREY), flipped=True),
        person("ganger", "flee", 300, y=-2 * STOREY - 14),
        props.arrow((322, -2 * STOREY + 4), (344, -122), 0.12),
        props.arrow((46, -150), (46, -218)),
        marksman,
        props.gunfire(marksman),
        dead("farmer", 338),
        dead("suit", 286),
        dead("apron", 214),
        guard,
        props.gunfire(guard),
        props.tag(
            ngettext("{count} model", "{count} models", rules.sections.models),
            (186, -352),
            Role.SIGNAL,
        ),
        *(props.tag(str(n), at, Role.BANNER) for n, at in enumerate(keys, 1)),
    )
    return {"hero": siege}


def doors(rules: Rules) -> dict[str, Scene]:
    near, breach = (
        person("arbites", "aim", gear="shotgun"),
        person("firefighter", "charge", gear="sledgehammer"),
    )
    reach = f'{rules.doors.point_blank}"'
    return {
        "hero": scene(
            person("firefighter", "ready", -170, "axe"),
            person("arbites", "aim", -112, "shotgun"),
            *_queue(44, 42, "hoodie dress biker chef"),
            scenery(sets.doorway()),
            person("cook", "shove", -40),
        ),
        "door-near": scene(
            scenery(sets.door(Door.LIGHT), (104, 0)),
            near,
            props.impact((92, -66)),
            props.tag(reach, (52, -104)),
        ),
        "door-through": scene(
            person("trooper", "throw", gear="frag-grenade"),
            scenery(sets.wall((50, 104)), (56, 0)),
            props.impact((122, -52), 96),
            dead("hoodie", 124),
            props.arrow((30, -92), (92, -76), 0.15),
        ),
        "door-wall": scene(
            scenery(sets.wall((14, 92)), (76, 0)),
            props.impact((76, -54), 56),
            breach,
            props.tag(
                gettext("T {toughness}", toughness=rules.doors.wall_toughness),
                (114, -104),
                Role.SIGNAL,
            ),
        ),
    }


def encounters() -> dict[str, Scene]:
    moaner = dead("cardigan", 0, "howl", left=False)
    return {
        "hero": scene(
            landmark(locker(), 150),
            *_queue(250, 44, "office sports"),
            dead("mechanic", 138, "lunge"),
            person("clerk", "hit", 52),
            person("ganger", "guard", -14, "revolver"),
            props.icon("exclamation", (78, -122), 30, Role.DANGER),
        ),
        "encounter-hidden": scene(
            person("robber", "sneak"), scenery(sets.door(Door.LIGHT), (84, 0)), dead("vest", 146)
        ),
        "encounter-moan": scene(
            moaner, props.speech("noise", moaner), *_queue(112, 40, "police shirt")
        ),
        "encounter-linger": scene(
            dead("sports", -70, left=False),
            person("scientist", "search"),
            props.sign("warning", "clock", (34, -112)),
            dead("office", 84),
        ),
    }


def sewers(rules: Rules) -> dict[str, Scene]:
    scout = person("officer", "aim", 122, "shotgun")
    gas = sets.cloud(
        ((-34, -30, 28), (-22, -70, 28), (14, -86, 26), (38, -56, 26), (26, -26, 25), (0, -44, 30))
    )
    return {
        "hero": scene(
            scenery(sets.tunnel(0, 400)),
            sets.beam(scout.tip, 400),
            person("worker", "guard", 66, "crowbar"),
            scout,
            *_queue(250, 38, "prisoner hi-vis trench-coat t-shirt"),
            sets.water(0, 400, 11),
        ),
        "sewer-gas": scene(gas, person("worker", "hit")),
        "sewer-fire": scene(
            props.fire((-26, 0), 76),
            props.fire((26, 0), 92),
            dead("prisoner", 0),
            props.tag(f'{rules.sewers.gas_diameter}"', (-40, -104)),
        ),
        "sewer-trip": scene(
            person("clerk", "flee"),
            props.impact((26, -10), 26),
            props.die(6, rules.sewers.trip, (52, -104), "plain", 28),
        ),
        "sewer-fallen": scene(person("clerk", "wounded"), props.icon("question", (20, -96))),
    }


def options(rules: Rules) -> dict[str, Scene]:
    variants, marksman = rules.variants, person("trooper", "aim", gear="assault-rifle")
    return {
        "option-run": scene(
            dead("apron", -80, left=False),
            person("medic", "flee"),
            props.arrow((40, -50), (86, -50)),
            props.tag(f'+{variants.run}"', (62, -76), Role.SIGNAL),
        ),
        "option-fast": scene(
            dead("hoodie", 0, "sprint", left=False),
            dead("sports", 64, "rush", left=False),
            props.tag(f'{variants.fast_move}"', (128, -92), Role.SIGNAL),
        ),
        "option-super": scene(
            person("arbites", "aim", gear="shotgun"),
            replace(dead("biker", 112, "lunge"), size=1.22),
            props.impact((62, -72), 30),
        ),
        "option-counter": scene(
            person("firefighter", "charge", gear="axe"),
            dead("soldier", 104, "swipe"),
            props.tag(
                gettext("Ld {leadership}", leadership=variants.super_leadership),
                (150, -104),
                Role.SIGNAL,
            ),
        ),
        "option-relentless": scene(
            marksman,
            props.gunfire(marksman),
            dead("farmer", 112),
            props.die(6, variants.relentless, (160, -96), "infected", 30),
        ),
        "option-rise": scene(
            dead("police", 0, "wounded", left=False),
            props.arrow((36, -56), (76, -76), 0.2),
            dead("police", 110, left=False),
            props.die(6, variants.rising, (-10, -96), "infected", 30),
        ),
        "option-blind": scene(
            person("robber", "sneak"),
            dead("clergy", 100),
            props.sign("prohibition", "eye", (52, -108)),
        ),
        "option-hunger": scene(
            person("clerk", "pinned"),
            dead("chef", 62, "tend"),
            dead("vest", -66, "tend", left=False),
            props.die(6, max(1, variants.hunger_resisted - 1), (0, -98), "infected", 30),
        ),
        "option-alive": scene(
            person("ganger", "wounded"),
            replace(person("medic", "tend", 74, "first-aid-kit"), flipped=True),
            props.tag(f"{variants.survival}%", (20, -100), Role.SIGNAL),
        ),
    }


def line_up() -> Scene:
    """For the head of the profiles: the living face the dead."""
    return scene(
        person("sister", "run", -300),
        person("ganger", "guard", -230, "revolver"),
        person("trooper", "aim", -160, "assault-rifle"),
        person("arbites", "aim", -70, "shotgun"),
        *_queue(70, 52, "hoodie clergy chef police"),
        replace(dead("biker", 300, "lunge"), size=1.15),
    )


def armoury() -> Scene:
    """For the head of a page of kit."""
    rack = ("bat", "big-pistol", "energy-rifle", "riot-shield", "revolver", "axe")
    shown = [props.gear(name, (110 * n, -58), 100) for n, name in enumerate(rack)]
    return scene(*shown)


def wreck(theme: Theme) -> Scene:
    """For the head of a page of tables: a fire, and a party to go with it."""
    return scene(
        props.fire((262, -40), 84),
        front("car", 130, 42, theme),
        person("medic", "guard", -28, "first-aid-kit"),
        person("firefighter", "ready", 34, "axe"),
        person("arbites", "point", 96, "pistol"),
        dead("jacket", 296, "stagger"),
        props.die(6, 1, (138, -100), "plain", 34),
        props.die(6, 2, (178, -100), "plain", 34),
    )


def _queue(first: float, spacing: float, tops: str, *, left: bool = True) -> list[Actor]:
    """Zombies in a file, from the hindmost."""
    return [dead(top, first + spacing * n, left=left) for n, top in enumerate(tops.split())][::-1]
