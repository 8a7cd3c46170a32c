"""The engine's assumptions, under the headings that the balance report gives them."""

from printkit.i18n import N_

ASSUMPTIONS = {
    N_("Unconfirmed in 3:16"): (
        N_("Equal dice act together."),
        N_("The best opening pass picks the range; otherwise it is Far."),
        N_("A Survivors’ ambush removes one token, and so does a Revelation."),
        N_("Health resets between Missions."),
        N_("Nobody gives up a pass."),
    ),
    N_("Where the game is silent"): (
        N_("A Revelation stops the hit that prompts it."),
        N_("Failed shots land after all passes."),
        N_("With no Horde left, HA counts no attackers."),
        N_("A Witch also leaves if her Target gets away."),
        N_("The dead are replaced at the next Safe House."),
    ),
    N_("Left out"): (
        N_("Completed Goals and their rerolls."),
        N_("Vehicles, barricades and other improvised help."),
        N_("The game’s optional mods."),
        N_("Anything clever that a real table would think of."),
    ),
}
