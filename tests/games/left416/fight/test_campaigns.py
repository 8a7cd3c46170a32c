from itertools import islice
from random import Random

import pytest

from printkit.games.left416.fight import events
from printkit.games.left416.fight.between_fights import improve
from printkit.games.left416.fight.campaigns import Campaign, play_campaign
from printkit.games.left416.fight.dice import seeded
from printkit.games.left416.fight.events import Ending, Fate, events_of
from printkit.games.left416.fight.policies import GMS, SURVIVORS
from printkit.games.left416.fight.state import Simulation
from printkit.games.left416.models.terms import Slot
from tests.games.left416.fight.scripted import CLOSE, FAR, NEAR, Game, gear, survivor
from tests.games.left416.packs import bundled, scenario, write_pack
from tests.packs import content_of


@pytest.mark.parametrize(
    ("dice", "tokens", "found"),
    [([5], 0, True), ([6], 1, False), ([6, 5], 0, True), ([6, 6], 2, False)],
)
def test_a_dangerous_test_with_and_without_help(dice, tokens, found):
    game = Game(survivor("louis"), survivor("zoey"), tokens=0)
    game.players.helping = len(dice) == 2
    game.rolling(dice, game.lull.tempt, 0, [gear("Flamethrower")])
    assert (game.pool.tokens, bool(game.saw(events.Found))) == (tokens, found)


def test_a_deliberate_danger_needs_no_roll_and_a_new_main_weapon_replaces_the_old():
    game = Game(survivor("francis", "Shotgun"), tokens=0)
    game.rolling([], game.lull.tempt, 2, [gear("Auto-Shotgun")])
    assert (game.pool.tokens, game.party[0].weapons) == (2, {Slot.MAIN: gear("Auto-Shotgun")})


def test_a_survivor_carries_one_of_each_first_aid_item():
    zoey = survivor("zoey", "First Aid Kit", "Pain Pills", "First Aid Kit")
    assert [item.name for item in zoey.first_aid] == ["First Aid Kit", "Pain Pills"]


@pytest.mark.parametrize(("die", "tokens", "hits"), [(6, 1, 3), (5, 0, 1)])
def test_a_box_comes_back_and_a_failed_kit_is_dangerous_but_kept(die, tokens, hits):
    game = Game(survivor("zoey", "First Aid Kit", hits=1), survivor("francis", hits=4), tokens=0)
    game.lull.recover()
    game.rolling([die], game.lull.make_ready)
    assert (game.pool.tokens, game.hits) == (tokens, [0, hits])
    assert bool(game.party[0].first_aid) == bool(tokens)


def bill_is_isolated():
    game = Game(survivor("bill", isolated=True), survivor("zoey"), tokens=0)
    game.players.helping = True
    return game


def test_the_isolated_rejoin_on_a_pass():
    game = bill_is_isolated()
    game.rolling([5], game.lull.regroup)
    assert (game.pool.tokens, game.party[0].isolated) == (0, False)


def test_on_a_failure_they_are_attacked_alone_until_a_friend_runs_in():
    game = bill_is_isolated()
    bill, zoey = game.party
    failure, opening, first_round, second_round = [9], [5, 1], [9, 1], [6, 9, 10, 1]
    dice = [*failure, *opening, *first_round, 6, *first_round, 5, *second_round]
    game.rolling(dice, game.lull.regroup)
    assert game.saw(events.FightBegan) == [events.FightBegan((bill,), 1)]
    assert (game.saw(events.Joined), zoey.range) == ([events.Joined(zoey)], FAR)
    assert (game.hits, bill.isolated, game.pool.tokens) == ([2, 0], False, 0)


def test_a_gm_who_holds_back_keeps_the_tokens_and_they_test_again():
    game = bill_is_isolated()
    game.gm.waylay = lambda *_: None
    game.rolling([9, 9, 5], game.lull.regroup)
    assert (game.pool.tokens, game.party[0].isolated) == (2, False)


@pytest.mark.parametrize(("die", "tokens", "rerolls"), [(5, 1, 1), (6, 2, 0)])
def test_a_goal_is_a_detour_and_a_test_and_earns_a_reroll(die, tokens, rerolls):
    game = Game(survivor("louis", has_goal=True, revelations=1), tokens=0)
    game.rolling([die], game.lull.pursue_a_goal)
    louis = game.party[0]
    assert (game.pool.tokens, louis.rerolls, louis.has_goal) == (tokens, rerolls, not rerolls)


@pytest.mark.parametrize(("die", "armed"), [(5, True), (6, False)])
def test_the_disarmed_hunt_for_a_gun(die, armed):
    game = Game(survivor("bill", "Pistol", lost_weapon=gear("Uzi")), tokens=0)
    game.rolling([die], game.lull.make_ready)
    assert (Slot.MAIN in game.party[0].weapons, game.pool.tokens) == (armed, not armed)


@pytest.mark.parametrize(
    ("old", "where", "new"), [("Shotgun", CLOSE, "Auto-Shotgun"), ("Uzi", NEAR, "Assault Rifle")]
)
def test_improving_is_one_step_at_one_range_under_a_new_name(old, where, new):
    game = Game(survivor("francis", "Pistol", old))
    game.players.improvement = lambda *_: (Slot.MAIN, where)
    improve(game.simulation, game.party[0])
    improved = game.party[0].weapons[Slot.MAIN]
    assert improved.ranges == gear(new).ranges
    assert improved.name != old


def test_far_is_not_improved_past_its_limit():
    game = Game(survivor("hana", "Sniper Rifle"))
    improve(game.simulation, game.party[0])
    assert [str(dice) for dice in game.party[0].weapons[Slot.MAIN].ranges.values()] == [
        "None",
        "d6",
        "d6",
    ]


def test_a_replacement_has_the_starting_kit_and_only_the_revelations_left_over():
    game = Game(survivor("louis", dead=True, revelations=0), survivor("zoey", hits=4))
    game.lull.replace_the_dead(Campaign.of(bundled(survivors=("bill",))).recruits(lambda _: 1))
    newcomer = game.party[0]
    assert (newcomer.id, newcomer.revelations, game.hits) == ("bill", 0, [0, 4])
    assert newcomer.weapons == bundled().kit(bundled().survivors["bill"]).weapons


def played(content, runs, survivors="sensible", gm="sensible"):
    campaign = Campaign.of(content)
    for index in range(runs):
        simulation = Simulation(campaign.rules, seeded(str(index)), SURVIVORS[survivors], GMS[gm])
        recruits = campaign.recruits(simulation.die)
        party = list(islice(recruits, campaign.players))
        yield play_campaign(simulation, campaign, party, recruits), simulation.log


def strange_specials(count):
    """Legal mixtures of effects that no bundled Special has."""
    random = Random(416)
    alone = ["spew", "stun", "strike", "dodge", "burst", "smoke", "dormant", "frenzy", "depart"]
    for number in range(count):
        names = random.sample(alone, 3)
        if number % 2:
            names += ["pin", random.choice(["drag", "maul", "release", "shield"])]
        random.shuffle(names)
        effects = [{"effect": name} for name in names]
        yield {"name": f"S{number}", "cost": 1, "kills": random.choice([1, 6]), "effects": effects}


@pytest.fixture(scope="module")
def campaigns(tmp_path_factory):
    folder = tmp_path_factory.mktemp("strange")
    outing = scenario()
    for index, mission in enumerate(outing["missions"]):
        casts = ([f"S{index * 8 + pair * 2 + n}" for n in range(2)] for pair in range(4))
        mission["fights"] = [{"name": "Fight", "specials": cast} for cast in casts]
    write_pack(folder, infected=list(strange_specials(24)), scenarios=[outing])
    tables = [
        content_of(folder, players=6),
        bundled(scenario="freeway"),
        bundled(scenario="airport", players=8, hard_mode=True),
        bundled(scenario="trawler", players=1),
        bundled(players=3),
    ]
    return [
        campaign
        for content in tables
        for survivors in SURVIVORS
        for gm in GMS
        for campaign in played(content, 6, survivors, gm)
    ]


def test_the_sample_campaigns_use_the_whole_engine(campaigns):
    seen = {type(event) for _, log in campaigns for event in log}
    assert seen == set(events.Event.__subclasses__())


def tokens_moved(event):
    """What an event adds to the GM's pool, and to the Horde."""
    match event:
        case events.MissionBegan(tokens=tokens) | events.Endangered(tokens):
            return tokens, 0
        case events.FightBegan(horde=horde):
            return -horde, horde
        case events.Arrived(monster):
            return -monster.special.cost, 0
        case events.Rampaged(cost):
            return -cost, 0
        case events.Spewed(tokens=tokens) | events.Reinforced(tokens):
            return 0, tokens
        case events.TokensRemoved(count):
            return 0, -count
        case events.FightEnded(_, returned, discarded):
            return returned, -returned - discarded
    return 0, 0


def test_tokens_are_accounted_for(campaigns):
    for _, log in campaigns:
        pool = horde = 0
        for event in log:
            assert pool == 0 or not isinstance(event, events.MissionBegan)
            to_pool, to_horde = tokens_moved(event)
            pool, horde = pool + to_pool, horde + to_horde
            assert min(pool, horde) >= 0
            assert horde == 0 or not isinstance(event, events.FightEnded)


def test_the_dead_never_act_and_nothing_happens_to_them(campaigns):
    for _, log in campaigns:
        dead = []
        for event in log:
            if not isinstance(event, events.Replaced):
                involved = [*vars(event).values(), *getattr(event, "fighters", ())]
                assert not [each for each in involved for body in dead if each is body], event
            if isinstance(event, events.Died | events.Slain):
                dead.append(event.who if isinstance(event, events.Died) else event.monster)


def test_every_fight_ends_and_only_a_lost_one_wipes_the_party(campaigns):
    for fate, log in campaigns:
        endings = [event.ending for event in events_of(events.FightEnded, log)]
        assert len(endings) == len(events_of(events.FightBegan, log))
        assert not {Ending.WIPED, Ending.MISSED} & set(endings[:-1])
        assert (fate is Fate.MISSED) == (endings[-1] is Ending.MISSED)
        assert (fate is Fate.WIPED) == (endings[-1] is Ending.WIPED)


def test_four_survivors_face_twelve_tokens_a_mission():
    ((_, log),) = played(bundled(), 1)
    assert [mission.tokens for mission in events_of(events.MissionBegan, log)] == [12, 12, 12]


def deaths(campaigns):
    return sum(len(events_of(events.Died, log)) for _, log in campaigns)


def test_hard_mode_is_harder():
    assert deaths(played(bundled(hard_mode=True), 30)) > deaths(played(bundled(), 30)) + 10


def test_recklessness_is_punished():
    def rescues(survivors):
        campaigns = played(bundled(scenario="farm"), 20, survivors)
        return sum(fate is Fate.RESCUED for fate, _ in campaigns)

    assert rescues("reckless") < rescues("sensible") - 5


@pytest.mark.parametrize("survivors", SURVIVORS)
def test_a_party_that_can_neither_hurt_nor_be_hurt_is_stranded(tmp_path, survivors):
    settings = """
        house_rules:
          kit: []
          fewest_missions: 1
          recovery: 20
          revelations: 0
          die: 20
          health: [a, b, c, d, e, f, g, h]
          horde: {ability: 1, one_attacker: 0, no_attacker: 0}
    """
    toys = [{"name": name, "slot": "main", "near": 0} for name in ("Uzi", "Shotgun")]
    omit = "omit: {scenarios: all, weapons: [Auto-Shotgun, Assault Rifle]}\n"
    write_pack(tmp_path, settings + "    " + omit, weapons=toys, scenarios=[scenario(missions=1)])
    ((fate, log),) = played(content_of(tmp_path, players=8), 1, survivors)
    assert fate is Fate.STRANDED
    assert {event.ending for event in events_of(events.FightEnded, log)} == {Ending.FLED}
