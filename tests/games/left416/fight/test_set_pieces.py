"""Dice are listed as thrown: each Survivor's, the Horde's, each Special's, and then kills."""

import pytest

from printkit.games.left416.fight import events
from printkit.games.left416.fight.choices import AWAY, CLOSER, Manoeuvre, Operate, Work
from printkit.games.left416.fight.events import Ending
from printkit.games.left416.fight.fights import end_fight, ending_of
from printkit.games.left416.set_pieces import set_piece_rules
from tests.games.left416.fight.scripted import CLOSE, FAR, Game, survivor

WAIT, WORK, RUN = Manoeuvre(), Manoeuvre(deed=Work()), Manoeuvre(AWAY)
DEADLINE = {"rounds": 2, "then": "rescue-leaves"}


def pair(horde, *specials, at=FAR, **pieces):
    """Bill is at Near. The tokens and tasks are those of a table of four."""
    return Game(survivor("bill"), survivor("zoey", at=at)).against(horde, *specials, **pieces)


def finish(game, *dice):
    return game.rolling(dice, end_fight, game.fight, ending_of(game.fight))


def both_leave(game):
    game.party[0].range = FAR
    game.round([1, 1, 10], RUN, RUN)
    return finish(game)


def test_lasting_until_the_way_opens_wins_and_discards_what_is_left():
    game = pair(1, clock={"rounds": 2, "then": "way-opens"})
    game.round([1, 9, 10, 1])
    assert (game.fight.horde, ending_of(game.fight)) == (0, None)
    game.round([9, 9, 10])
    assert (game.fight.horde, finish(game), game.pool.tokens) == (1, Ending.WON, 11)


@pytest.mark.parametrize(
    "piece", [{"clock": {"rounds": 2, "then": "way-opens"}}, {"task": {}}, {"protect": {}}]
)
def test_walking_away_from_a_set_piece_gives_the_gm_two_tokens(piece):
    game = pair(3, **piece)
    assert (both_leave(game), game.pool.tokens) == (Ending.FLED, 14)


def test_a_clock_hits_everyone_each_round_until_the_fight_is_won():
    game = pair(1, clock={"rounds": 2, "then": "all-are-hit"})
    for hits in (0, 1, 2):
        game.round([9, 9, 10])
        assert game.hits == [hits, hits]
    game.round([1, 9, 10, 1])
    assert game.hits == [2, 2]


@pytest.mark.parametrize(("last", "ending"), [([9, 9, 10], "missed"), ([1, 9, 10, 1], "won")])
def test_the_rescue_leaves_when_its_round_ends(last, ending):
    game = pair(1, clock=DEADLINE)
    game.round([9, 9, 10])
    assert ending_of(game.fight) is None
    game.round(last)
    assert finish(game) == ending


@pytest.mark.parametrize("piece", [{"clock": DEADLINE}, {"protect": {"vital": True}}])
def test_leaving_loses_a_rescue_that_is_at_stake(piece):
    assert both_leave(pair(3, **piece)) is Ending.MISSED


@pytest.mark.parametrize(("die", "left_behind"), [(5, False), (6, True)])
def test_somebody_who_left_has_one_test_to_board(die, left_behind):
    game = pair(1, clock=DEADLINE)
    game.round([1, 2, 10], WAIT, RUN)
    game.round([1, 10, 1])
    assert (finish(game, die), game.party[1].dead) == (Ending.WON, left_behind)


def test_a_task_counts_passes_at_its_range_and_may_win_by_itself():
    game = pair(3, task={"per_survivor": 0.5, "range": "near", "ends_fight": True})
    game.round([1, 1, 10], WORK, WORK)
    assert ending_of(game.fight) is None
    game.round([9, 1, 10], WORK, Manoeuvre(CLOSER, Work()))
    assert (finish(game), game.pool.tokens) == (Ending.WON, 9)


def test_a_task_done_early_must_be_held_while_the_infected_keep_coming():
    game = pair(1, at=CLOSE, task={"passes": 1, "ends_fight": True, "hold_until": 2})
    game.round([1, 1, 10, 1], WORK)
    assert (game.fight.passes_left, game.fight.horde, ending_of(game.fight)) == (0, 0, None)
    game.round([9, 9, 10])
    assert (game.fight.horde, ending_of(game.fight)) == (1, Ending.WON)
    (task,) = set_piece_rules(game.fight.scene, 4, game.content.rules)
    assert "end of round 2" in task.sentences[1]


def test_otherwise_the_infected_keep_coming_and_must_be_cleared_afterwards():
    game = pair(1, task={"passes": 1})
    game.round([1, 9, 10, 1])
    game.round([1, 9, 10], WORK)
    assert (game.saw(events.Reinforced), ending_of(game.fight)) == ([events.Reinforced(1)], None)
    game.round([1, 9, 10, 1])
    assert ending_of(game.fight) is Ending.WON


def test_waves_are_free_and_the_fight_waits_for_them():
    game = pair(1, waves={"rounds": [3], "tokens": 1, "per_survivor": 0.5})
    game.round([1, 9, 10, 1])
    game.round([9, 9])
    assert ending_of(game.fight) is None
    game.round([9, 9, 10])
    assert game.fight.horde == 3
    assert (both_leave(game), game.pool.tokens) == (Ending.FLED, 11)


def test_a_hazard_hits_those_who_end_the_round_there_once_it_has_started():
    game = pair(3, at=CLOSE, hazard={"range": "close", "from_round": 2})
    game.round([9, 9, 10])
    game.round([1, 1, 10], Manoeuvre(CLOSER), RUN)
    assert game.hits == [1, 0]


def test_a_hazard_can_spoil_rolls():
    game = pair(3, hazard={"range": "far", "hits": 0, "penalty": 1})
    game.round([5, 5, 10], WAIT, WAIT)
    assert [test.roll.passed for test in game.saw(events.Rolled)] == [True, False]


def test_each_horde_pass_hits_the_ward_or_a_guard():
    game = pair(3, protect={"health": 2, "vital": True})
    game.round([5, 5, 1], WAIT, WAIT)
    game.players.guarding = game.party[0]
    game.round([9, 5, 1], WAIT, WAIT)
    assert (game.hits, ending_of(game.fight)) == ([2, 0], None)
    game.players.guarding = None
    game.round([5, 5, 1], WAIT, WAIT)
    assert ending_of(game.fight) is Ending.MISSED


def test_a_machine_works_at_its_range_and_only_so_often():
    game = pair(5, "tank", machine={"range": "near", "tokens": 2, "kills": "2d10", "penalty": 1})
    game.round([9, 9, 10, 10])
    work = Manoeuvre(deed=Operate(game.fight.monsters[0]))
    game.round([1, 2, 10, 10, 6, 7], work, work)
    game.round([1, 9, 7, 10], work, WAIT)
    assert (game.fight.horde, game.fight.monsters[0].kills, game.hits) == (3, 13, [0, 0])


@pytest.mark.parametrize(("players", "passes", "tokens"), [(1, 1, 1), (4, 3, 2), (7, 5, 3)])
def test_the_printed_numbers_are_those_that_are_played(players, passes, tokens):
    game = Game(survivor("bill"))
    game.pool.survivors = players
    game.against(1, task={"per_survivor": 0.75}, waves={"rounds": [1], "per_survivor": 0.5})
    task, waves = set_piece_rules(game.fight.scene, players, game.content.rules)
    game.round([9, 10])
    assert (task.boxes, game.fight.passes_left, game.fight.horde) == (passes, passes, 1 + tokens)
    assert f"takes {passes} NFA" in task.sentences[0]
    assert f"is {tokens} free" in waves.sentences[1]
