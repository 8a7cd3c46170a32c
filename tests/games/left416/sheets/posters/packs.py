"""A pack that strains the posters: house rules at their limits, and the longest legal text."""

from tests.games.left416.packs import write_pack

WORDY = ("Whatever we were warned about was much worse when we went down among them. " * 2)[:139]
LONG_NAME = "Улучшенный самозарядный карабин Ωμέγα II"

HOUSE_RULES = """
    house_rules:
      die: 20
      lowest_score: 1
      highest_score: 20
      health: [Inconvenient, Disheartened, Overwhelmed, Discomforted, Woebegone, Κουρασμένος,
               Waterlogged, Late]
      ladder: [0, 1, d6, d10, 2d6, 2d10, 3d10, d100, 2d100, 3d100, 10d100, 20d100+1000]
      horde: {ability: 9, no_attacker: 5, ceiling: 20}
      danger: {failure: 3, failed_help: 12}
    """


def special(name, *effects, **fields):
    return {"name": name, "cost": 2, "effects": list(effects), **fields}


def effect(name, **parameters):
    return {"effect": name, **parameters}


def wordy(name, *effects, **fields):
    texts = dict.fromkeys(("sign_off", "recognise", "advice"), WORDY)
    headline = "Whatever happens, remember Wednesday now"
    return special(name, *effects, headline=headline, cost=20, one_per=20, **texts, **fields)


_PIN, _LUNGE = effect("pin"), effect("pin", needs="matching-die")
_FRENZY = effect("frenzy", hits=3, reach=["close", "close", "near", "far"])

#: A wordy Special for each layout with a diagram, and the emptiest of all.
SPECIALS = [
    wordy(
        "Μεγάλος Ακρωτηριαστής WW",
        effect("dormant"), _LUNGE, effect("drag", steps=2, hits=0), _FRENZY, effect("depart"),
        id="colossus", kills=60,
    ),
    wordy(
        "Spitter", effect("spew", needs="matching-die", tokens=20, penalty=0),
        effect("burst", range="near"), targets="range",
    ),
    wordy("Angler", _PIN, effect("drag", steps=2), effect("maul"), look={"body": "tank"}),
    wordy("Banshee", effect("dormant"), _FRENZY, effect("depart", delay=9), kills=20),
    special("Nudger", effect("smoke", range="far")),
]  # fmt: skip

WEAPONS = [
    *({"name": f"Stick {number}", "slot": "hand", "close": 1} for number in range(3)),
    {"name": LONG_NAME, "id": "carbine", "slot": "hand", "close": "20d100+1000"},
    {"name": "Feather", "slot": "hand", "close": 0},
    {
        "name": "Kitchen Sink",
        "slot": "grenade",
        "effects": [
            effect("distract", ability=1, until="blast"),
            effect("burn"),
            effect("blast", kills="d6", delay=3),
        ],
    },
]


def strained(folder):
    first_aid = [{"name": "Strong Tea", "heals": 2}, {"name": "Weak Tea", "heals": 1}]
    return write_pack(folder, HOUSE_RULES, infected=SPECIALS, weapons=WEAPONS, first_aid=first_aid)
