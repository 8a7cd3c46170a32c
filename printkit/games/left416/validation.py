"""From a pack to `Content`: read it, check it, and put its rules into words."""

from collections.abc import Callable
from dataclasses import replace

from printkit.art.gear import GearDrawing, OwnDrawing, gear_for
from printkit.games.left416.checks.achievements import AchievementChecks
from printkit.games.left416.checks.gear import GearChecks
from printkit.games.left416.checks.house_rules import check_house_rules
from printkit.games.left416.checks.infected import check_specials
from printkit.games.left416.checks.library import Library
from printkit.games.left416.checks.scenarios import ScenarioChecks, check_required_specials
from printkit.games.left416.checks.story import StoryChecks
from printkit.games.left416.checks.survivors import SurvivorChecks
from printkit.games.left416.checks.webs import check_webs
from printkit.games.left416.content import Content, Mode
from printkit.games.left416.emblems import with_emblems
from printkit.games.left416.models.gear import Weapon
from printkit.games.left416.models.infected import Special
from printkit.games.left416.models.story import Hook
from printkit.games.left416.models.survivors import Survivor
from printkit.games.left416.models.terms import Slot
from printkit.games.left416.passages import Writer
from printkit.games.library import Folders
from printkit.games.options import chosen_cast, chosen_scenario
from printkit.options import Options
from printkit.plan.own_pictures import check_pictures
from printkit.problems import ContentError, Problems, untranslated
from printkit.validate.buildings import check_building
from printkit.validate.catalogue import Catalogue
from printkit.validate.pack import Pack

_FOLDERS = Folders(Library, specials="infected", passages="rules")
MODELS = _FOLDERS.models

_SLOT_DRAWINGS = {
    Slot.HAND: "crowbar",
    Slot.PISTOL: "pistol",
    Slot.MAIN: "assault-rifle",
    Slot.FIXED: "fixed-weapon",
    Slot.GRENADE: "frag-grenade",
}


def validate(pack: Pack, options: Options, problems: Problems) -> Content:
    library = _FOLDERS.read(pack, problems)
    _check(pack, library, options, problems)
    scenario = chosen_scenario(library.scenarios, options, pack.at("omit"), problems)
    cast = chosen_cast(library.survivors, options, problems)
    if scenario:
        check_required_specials(scenario, library.specials, options.players, problems)

    specials = library.specials if problems.has_errors else with_emblems(library.specials)
    normal = Mode(library.rules, Catalogue("infected", specials))
    hard = Mode(
        library.rules.hardened(), Catalogue("infected", map(Special.hardened, normal.specials))
    )
    mode = hard if options.hard_mode else normal
    values = _hard_mode_values(normal, hard)
    writer = Writer(library.passages, mode.rules, values, pack.at("omit"), problems)
    passages = writer.passages()
    briefings = {special.id: writer.briefing(special) for special in mode.specials}
    instructions = {weapon.id: writer.weapon(weapon) for weapon in library.weapons}
    instructions |= {aid.id: writer.first_aid(aid) for aid in library.first_aid}
    writer.report_unused_captions()
    achievements = [
        item.model_copy(update={"text": writer.fill(item.text, count=item.count)})
        for item in library.achievements
    ]
    if problems.has_errors or scenario is None:
        raise ContentError(*problems)

    weapons = (
        weapon.model_copy(update={"drawing": _drawing(weapon, library.weapons)})
        for weapon in library.weapons
    )
    is_tonights = _hook_test(pack, Catalogue("survivors", cast))
    scenarios = Catalogue("scenarios", (each.with_hooks(is_tonights) for each in library.scenarios))
    return Content(
        title=pack.title,
        credits=pack.credits,
        needs=pack.needs,
        players=options.players,
        hard_mode=options.hard_mode,
        normal=normal,
        hard=hard,
        survivors=library.survivors,
        cast=cast,
        weapons=Catalogue("weapons", weapons),
        first_aid=library.first_aid,
        achievements=Catalogue("achievements", achievements),
        scenarios=scenarios,
        scenario=scenarios[scenario.id],
        buildings=library.buildings,
        passages=passages,
        briefings=briefings,
        instructions=instructions,
    )


def _check(pack: Pack, library: Library, options: Options, problems: Problems) -> None:
    check_house_rules(library.rules, problems)
    SurvivorChecks(pack, library, problems).run()
    for pictured in (library.survivors, library.specials):
        pictured.check(lambda who: check_pictures(who, who.pictures, options, problems))
    GearChecks(library, problems).run()
    check_specials(library.specials, problems)
    AchievementChecks(library, problems).run()
    ScenarioChecks(library, options.players, problems).run()
    StoryChecks(library, options, problems).run()
    check_webs(library.scenarios, problems)
    library.buildings.check(lambda building: check_building(building, options.scale, problems))


def _hook_test(pack: Pack, cast: Catalogue[Survivor]) -> Callable[[Hook], bool]:
    """A bundled hook suits a pack's own Survivor only if their name and Goal are unchanged."""
    layers = tuple(layer for layer in pack.layers if layer.folder.where.bundled)
    originals = cast
    if not all(who.where.bundled for who in cast):
        originals = replace(pack, layers=layers).items("survivors", Survivor, Problems())

    def suits(hook: Hook) -> bool:
        who, was = cast.get(hook.survivor), originals.get(hook.survivor)
        if who is None or not hook.where.bundled:
            return who is not None
        return was is not None and all(
            untranslated(new) == untranslated(old)
            for new, old in ((who.name, was.name), (who.goal, was.goal))
        )

    return suits


def _hard_mode_values(normal: Mode, hard: Mode) -> dict[str, object]:
    """What lets a passage describe Hard Mode, whichever mode is being printed."""
    return {
        "normal": normal.rules,
        "hard": hard.rules,
        "hard_boxes": normal.rules.health[: -len(hard.rules.health)],
        "hard_kills": [
            f"{special.name} {special.kills}"
            for special in hard.specials
            if special.kills != normal.specials[special.id].kills
        ],
    }


def _drawing(weapon: Weapon, weapons: Catalogue[Weapon]) -> GearDrawing:
    """Its own choice, what its name suggests, its parent's, or else the usual one for its slot."""
    if isinstance(own := weapon.drawing, OwnDrawing):
        named = gear_for(weapon.name) or gear_for(own.file.stem)
        return own._replace(like=weapon.held_like or named or _SLOT_DRAWINGS[weapon.slot])
    if drawing := own or gear_for(weapon.name):
        return drawing
    if weapon.improves:
        return _drawing(weapons[weapon.improves], weapons)
    return _SLOT_DRAWINGS[weapon.slot]
