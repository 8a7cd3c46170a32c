"""From a pack to `Content`."""

from collections.abc import Mapping
from functools import partial

from printkit.games.casting import chosen_cast
from printkit.games.choices import refuse_options
from printkit.games.passages import Rule, added_passages, passages_of
from printkit.games.the_fight.checks.items import Referee, check_perks
from printkit.games.the_fight.checks.maps import check_areas, check_doorways, check_pins
from printkit.games.the_fight.checks.rules import check_rules
from printkit.games.the_fight.content import Content
from printkit.games.the_fight.models.items import Character, Perk, Threat, Weapon
from printkit.games.the_fight.models.maps import Map
from printkit.games.the_fight.models.rules import Rules
from printkit.options import Options
from printkit.plan.own_pictures import check_pictures
from printkit.problems import Problems
from printkit.validate.catalogue import Catalogue
from printkit.validate.models import Item
from printkit.validate.pack import Pack
from printkit.validate.prose import fill

MODELS: Mapping[str, type[Item]] = {
    "characters": Character,
    "threats": Threat,
    "weapons": Weapon,
    "perks": Perk,
    "maps": Map,
    "rules": Rule,
}

_MEANINGLESS = {
    "hard_mode": "The Fight has no Hard Mode. For a harder game, raise the bands' targets.",
    "scenario": "The Fight has no scenarios. To print one map, use --only map:ID.",
}


def validate(pack: Pack, options: Options, problems: Problems) -> Content:
    refuse_options(_MEANINGLESS, pack, options, problems)
    pack.check_layout(MODELS, problems)
    rules = pack.rules(Rules, problems)
    characters = pack.items("characters", Character, problems)
    threats = pack.items("threats", Threat, problems)
    weapons = pack.items("weapons", Weapon, problems)
    perks = pack.items("perks", Perk, problems)
    maps = pack.items("maps", Map, problems)
    written = pack.items("rules", Rule, problems)
    if not problems.has_errors:  # or what is missing may only have failed to be read
        for needed in (characters, threats):
            if not needed:
                message = f"The posters need one of the {needed.kind}. Add to {needed.kind}/."
                problems.error(pack.at("omit"), f"no-{needed.kind}", message)

    check_rules(rules, pack.at("house_rules"), problems)
    check_perks(perks, rules, pack.at("house_rules"), problems)
    judge = Referee(rules, weapons, perks, problems)
    characters.check(
        judge.brawn, judge.skills, judge.weapon, judge.perks_held, judge.stated_threshold
    )
    characters.check(lambda who: check_pictures(who, who.pictures, options, problems))
    threats.check(judge.kind, judge.stated_band, judge.look)
    weapons.check(judge.weapon_skill)
    maps.check(
        *(partial(rule, problems=problems) for rule in (check_areas, check_doorways, check_pins))
    )

    passages = passages_of(written, {"rules": rules}, pack.at("omit"), problems)
    own = added_passages(passages, pack)
    crew = chosen_cast(characters, options, problems)
    perks = Catalogue("perks", [_filled(perk, rules, problems) for perk in perks])
    problems.stop_on_errors()
    return Content(rules, characters, crew, threats, weapons, perks, maps, passages, own)


def _filled(perk: Perk, rules: Rules, problems: Problems) -> Perk:
    text = fill(perk.text, {"rules": rules, "perk": perk}, problems)
    return perk.model_copy(update={"text": text})
