"""What the engine takes for granted, under the headings that a report gives it."""

ASSUMPTIONS = {
    "Unconfirmed in 3:16": (
        "Equal dice act together.",
        "The best opening pass picks the range; otherwise it is Far.",
        "A Survivors’ ambush removes one token, and so does a Revelation.",
        "Health resets between Missions.",
        "Nobody gives up a pass.",
    ),
    "Where the game is silent": (
        "A Revelation stops the hit that prompts it.",
        "Failed shots land after all passes.",
        "With no Horde left, HA counts no attackers.",
        "A Witch also leaves if her Target gets away.",
        "The dead are replaced at the next Safe House.",
    ),
    "Left out": (
        "Completed Goals and their rerolls.",
        "Vehicles, barricades and other improvised help.",
        "The game’s optional mods.",
        "Anything clever that a real table would think of.",
    ),
}
