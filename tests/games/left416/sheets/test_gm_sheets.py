"""The GM's sheets, read back from the finished PDF."""

import re
from itertools import cycle, islice

import pytest

from printkit.games.left416 import GAME
from printkit.games.left416.sheets.gm.pictures import horde_figure
from printkit.options import Options
from printkit.plan.selection import plan
from tests.games.left416.packs import bundled, scenario, write_pack
from tests.games.left416.sheets.handouts import squeezed
from tests.pages import build, ink_cover

GM_SHEETS = ("--only", "gm-guide", "--only", "spider", "--only", "mission")
WORDS = "Somebody wounded has wedged the Νοσοκομειο doors while Маргарита hammers outside"


def longest(limit, label=""):
    """As many letters as a field allows."""
    return f"{label} {' '.join([WORDS] * 13)}".strip()[: limit - 1] + "."


def pages_of(printed, kind, id_):
    entries = zip(printed.manifest, printed.texts, strict=True)
    return [text for page, text in entries if (page["kind"], page["ids"]) == (kind, [id_])]


def missing(texts, pages):
    printed = squeezed(" ".join(pages))
    return [text for text in texts if squeezed(text) not in printed]


SPECIALS = [
    {
        "name": name,
        "cost": 1,
        "hard_kills": hard_kills,
        "voice": longest(1000, name),
        "effects": [{"effect": "spew", "tokens": 3}],
    }
    for name, hard_kills in (("Unaccompaniedwheelbarrow", 60), (longest(24), 2))
]
MISSION = {
    "name": longest(80),
    "goal": longest(1000, "Goal"),
    "route": longest(240, "Route"),
    "lull": longest(140, "Lull"),
    "safe_house": longest(140, "Safe"),
    "fights": [
        {
            "name": longest(80, f"Fight{n}"),
            "scene": longest(140, f"Scene{n}"),
            "specials": ["Tank", *(special["name"] for special in SPECIALS)],
            "fixed_weapon": "Fixed Weapon",
        }
        for n in range(8)
    ],
    "temptations": [
        {"lure": longest(140, f"Lure{n}"), "tokens": n, "finds": ["Fragmentation Grenades", "Uzi"]}
        for n in range(3)
    ],
}
NAMES = [longest(24, f"N{n}") for n in range(18)]
WEB = [
    {"name": name, "kind": kind, "note": longest(70, f"Note{n}"), "links": links}
    for n, (name, kind) in enumerate(zip(NAMES, cycle(["person", "place", "condition"])))
    for links in [[NAMES[n // 3], NAMES[n * 5 % 7]][: (n > 0) + (n > 10)]]
]
FULLEST = {
    "id": "fullest",
    "name": longest(80),
    "rescue": longest(240, "Rescue"),
    "broadcast": longest(1000, "Broadcast"),
    "opening": longest(240, "Opening"),
    "missions": [MISSION],
    "web": WEB,
}
HOUSE_RULES = """
house_rules:
  fewest_missions: 1
  tokens_per_survivor: 6
  health: [Unremarkable, Scuffed, Bruised, Battered, Mauled, Messed up, Crippled, Dead]
  hard_mode: {boxes_lost: 3}
"""
OWN_RULES = f"""
## Dim the lights {{#narration-lamp}}
Play by one lamp.

## No guns {{#mod-unarmed}}
Everybody starts empty-handed.

## A longer map {{#mod-map}}
{longest(400)}
"""


@pytest.fixture(scope="module")
def usual(bundled):
    return bundled("left-416-dead").part("gm-guide", "spider", "mission")


@pytest.fixture(scope="module")
def fullest(tmp_path_factory):
    """On Letter, which has the least room."""
    folder = tmp_path_factory.mktemp("fullest")
    write_pack(folder, HOUSE_RULES, scenarios=FULLEST, infected=SPECIALS, rules=OWN_RULES)
    options = "--players", 8, "--hard-mode", "--paper", "letter"
    return build(folder / "output", folder, *GM_SHEETS, *options)


def test_the_usual_sheets_keep_their_pages_and_are_for_the_gm_alone(usual):
    assert [(page["kind"], *page["ids"]) for page in usual.manifest] == [
        ("gm-guide", "guide"),
        ("gm-guide", "variants"),
        ("spider", "hospital"),
        ("spider", "blank"),
        *[("mission", "hospital")] * 7,
    ]
    assert all(page["gm_only"] for page in usual.manifest)
    assert all("GM ONLY" in text for text in usual.texts)


def test_sheets_to_write_on_are_light(usual):
    assert max(map(ink_cover, islice(usual.pdf, 2, None))) <= 0.12


def test_the_guide_has_this_tables_numbers(usual):
    rows = ["12 tokens a Mission", "Witch 2 2 1 per 2 8", "Tank 3 1 1 per 3 30", "3 Molotov"]
    ability = "5 two or more 6 just one 7 nobody"
    assert missing([*rows, ability], pages_of(usual, "gm-guide", "guide")) == []


def test_a_tracker_has_its_fights_worked_out_and_a_track_for_each_figure(usual):
    last = pages_of(usual, "mission", "hospital")[-1]
    finale = bundled().missions()[-1].fights[-1]
    worked_out = [f"{finale.tokens} tokens", f"{finale.horde} Horde + Tank (cost 3)"]
    assert missing([finale.fight.name, *worked_out], [last]) == []
    assert last.count(" 5 8") == 2
    assert last.count("5 10 15 20 25 30") == 1


def test_the_blank_spider_sheet_has_the_rescues_to_roll_for(usual):
    rescues = [each.rescue for each in bundled().scenarios]
    assert missing(rescues, pages_of(usual, "spider", "blank")) == []


def test_a_country_scenario_has_another_map_behind_the_same_web(tmp_path):
    def spider(setting):
        pack = write_pack(tmp_path, scenarios=scenario({"name": "F"}, setting=setting))
        return build(tmp_path / "output" / setting, pack, "--only", "spider:outing")

    town, country = spider("town"), spider("country")
    assert town.text == country.text
    assert town.pdf[0].render().to_pil() != country.pdf[0].render().to_pil()


def test_the_fullest_web_keeps_its_page_and_hands_on_a_long_briefing(fullest):
    board, briefing = pages_of(fullest, "spider", "fullest")
    assert missing([FULLEST["rescue"], *NAMES, *(node["note"] for node in WEB)], [board]) == []
    assert missing([FULLEST["broadcast"], FULLEST["opening"]], [briefing]) == []


def test_the_fullest_mission_flows_on_with_all_its_text_and_tracks(fullest):
    pages = pages_of(fullest, "mission", "fullest")
    texts = [MISSION[key] for key in ("name", "goal", "route", "lull", "safe_house")]
    texts += [fight[key] for fight in MISSION["fights"] for key in ("name", "scene")]
    texts += [temptation["lure"] for temptation in MISSION["temptations"]]
    assert missing([*texts, "48 tokens"], pages) == []
    tracks = re.findall(r"(?<= )5 10(?: \d[05])*", " ".join(pages))
    assert tracks.count("5 10") == 4
    assert tracks.count("5 10 15 20 25 30 35 40") == 2
    assert sum(track.endswith("55 60") for track in tracks) == 8


def test_a_packs_own_specials_and_passages_continue_the_guide(fullest):
    voices = [special["voice"] for special in SPECIALS]
    assert missing([*voices, "Play by one lamp"], pages_of(fullest, "gm-guide", "guide")) == []
    added = ["Everybody starts empty-handed", longest(400), "Unaccompaniedwheelbarrow 60"]
    assert missing(added, pages_of(fullest, "gm-guide", "variants")) == []


def test_the_emptiest_scenario_prints_for_one_player_in_low_ink(tmp_path):
    write_pack(tmp_path, scenarios=scenario({}, {}, {}, {}))
    printed = build(tmp_path / "output", tmp_path, *GM_SHEETS, "--players", 1, "--ink", "low")
    assert missing(["Who is coming for you?"], pages_of(printed, "spider", "outing")) == []
    first, *_ = pages_of(printed, "mission", "outing")
    assert missing(["1 token", "In reserve", "None at this table"], [first]) == []
    assert max(map(ink_cover, printed.pdf)) <= 0.1


def test_the_screen_keeps_to_low_ink_on_the_smaller_paper(tmp_path):
    choices = "--only", "gm-screen", "--ink", "low", "--paper", "letter"
    assert max(map(ink_cover, build(tmp_path, "left-416-dead", *choices).pdf)) <= 0.1


def test_three_more_specials_add_no_letter_page(tmp_path):
    strike = {"cost": 1, "effects": [{"effect": "strike"}]}
    charger = {**strike, "name": "Charger", "cost": 2, "one_per": 2, "kills": 12}
    more = [charger, {**strike, "name": "Spitter"}, {**strike, "name": "Jockey"}]
    write_pack(tmp_path, infected=more)
    printed = build(tmp_path / "output", tmp_path, "--only", "mission", "--paper", "letter")
    assert [missing(["Charger", "Spitter", "Jockey"], [page]) for page in printed.texts[2::2]] == [
        []
    ] * 3
    assert len(printed.texts) == 7


def test_nine_fights_in_a_row_are_led_by_nine_of_the_horde():
    assert len({horde_figure(number, place=0) for number in range(9)}) == 9


def test_editions_lay_out_each_scenario_and_building_once():
    content = bundled()
    whole, *others = editions = list(GAME.editions(content, Options()))
    sheets = [sheet for each in editions for sheet in plan(GAME.sheet_kinds(), content, each)]

    def ids(kind):
        return sorted(id_ for sheet in sheets if sheet.kind == kind for id_ in sheet.ids)

    assert not whole.only
    assert all(each.only for each in others)
    assert ids("mission") == sorted(content.scenarios.ids)
    assert ids("spider") == sorted([*content.scenarios.ids, "blank"])
    assert ids("building") == sorted(content.buildings.ids)


def test_the_guide_says_how_each_of_the_infected_attacks(usual, fullest):
    attacks = [
        "Pass: hits all who failed or rolled lower.",
        "Pass: bile at one range. Bursts when killed.",
        "Pass: pins. Drags; 1 hit a round at Close.",
        "Dodges. Ties or beats their die: pins. Then 1 hit a go.",
        "Once woken: 2 hits a round, if within reach.",
        "Pass: stuns. Pass that ties or beats their die: 1 hit.",
    ]
    assert missing(attacks, pages_of(usual, "gm-guide", "guide")) == []
    assert " ".join(pages_of(fullest, "gm-guide", "guide")).count("Pass: bile.") == len(SPECIALS)


def test_a_scenarios_setting_changes_its_pictures_and_no_word(tmp_path):
    settings = ("town", "country")
    write_pack(tmp_path, scenarios=[scenario(id=each, setting=each) for each in settings])
    printed = build(tmp_path / "output", tmp_path, "--only", "mission:town,country")
    town, country = (printed.pdf[n].render(crop=(0, 40, 0, 0)).to_pil() for n in (0, 3))
    assert town != country
    assert printed.texts[0].split("GM ONLY")[0] == printed.texts[3].split("GM ONLY")[0]


def test_every_grenade_that_sets_ha_is_in_the_guide_and_on_the_range_map(tmp_path):
    abilities = {"Bile Jar": 0, "Car Alarm": 0, "Firecrackers": 2}
    grenades = [
        {"name": name, "slot": "grenade", "effects": [{"effect": "distract", "ability": ability}]}
        for name, ability in abilities.items()
    ]
    write_pack(tmp_path, weapons=grenades)
    sheets = "--only", "gm-guide:guide", "--only", "range-map:general"
    *guide, range_map = build(tmp_path / "output", tmp_path, *sheets).texts
    assert missing([f"{name} sets HA" for name in abilities], guide) == []
    assert missing(["3 grenades", "Firecrackers", "Molotov"], [range_map]) == []


@pytest.mark.parametrize(
    ("settings", "style"),
    [
        ('labels: {"Cost {number}": "Costs {number} of your tokens"}', ""),
        ("", ".tick {height: 6mm}"),
    ],
)
def test_a_special_in_the_ledger_grows_with_its_label_or_its_style(tmp_path, settings, style):
    write_pack(tmp_path, settings, scenarios=scenario())
    if style:
        (tmp_path / "templates").mkdir()
        (tmp_path / "templates" / "theme.css").write_text(style, encoding="utf-8")
    assert "BOOMER" in build(tmp_path / "output", tmp_path, "--only", "mission:outing").text
