import pytest

from printkit.games.left416.fight.between_fights import improve
from printkit.games.left416.fight.choices import AWAY, CLOSER, Manoeuvre, Shoot, Work
from printkit.games.left416.fight.policies import GMS, SURVIVORS
from tests.games.left416.fight.scripted import CLOSE, FAR, Game, gear, survivor

GM, PARTY = GMS["sensible"], SURVIVORS["sensible"]


def test_the_gm_opens_at_far_and_pushes_survivors_there():
    game = Game(survivor("bill"), survivor("zoey", at=CLOSE)).against(3)
    assert GM.opening_range(game.fight) is FAR
    assert [GM.shove(game.fight, fighter) for fighter in game.party] == [AWAY, AWAY]


def test_survivors_answer_with_a_weapon_that_kills_there():
    game = Game(survivor("bill"), survivor("hana", "Pistol", "Shotgun")).against(3)
    bill, hana = game.party
    improve(game.simulation, bill)
    assert (bill.shots[FAR].can_kill, GM.shove(game.fight, bill)) == (True, CLOSER)
    assert PARTY.taker(game.party, gear("Sniper Rifle")) is hana


@pytest.mark.parametrize(("fa", "kind"), [(8, Shoot), (3, Manoeuvre)])
def test_they_come_back_from_far_by_their_better_score(fa, kind):
    game = Game(survivor("bill", fa=fa, nfa=11 - fa, at=FAR)).against(3)
    (action,) = PARTY.declare(game.fight).values()
    assert (type(action), action.step) == (kind, CLOSER)


def test_the_handiest_do_the_task_and_the_rest_shoot():
    game = Game(survivor("bill"), survivor("odette", nfa=8)).against(3, task={"passes": 1})
    orders = PARTY.declare(game.fight)
    assert [orders[each] for each in game.party] == [Shoot(step=CLOSER), Manoeuvre(deed=Work())]


def test_the_gm_rampages_for_a_special_when_there_is_no_horde():
    game = Game(survivor("bill"), survivor("zoey")).against(0, "boomer")
    game.gm.rampage = GM.rampage
    game.round([9, 9, 8], Manoeuvre(), Manoeuvre())
    assert game.fight.horde == 2


@pytest.mark.parametrize(("horde", "kills"), [(3, []), (1, [1])])
def test_a_pass_is_given_up_to_save_friends_unless_it_would_win(horde, kills):
    game = Game(survivor("bill"), survivor("zoey")).against(horde)
    game.players.gives_up = PARTY.gives_up
    game.round([6, 9, 4, *kills])
    assert (game.fight.horde, game.hits) == (horde - len(kills), [0, 0])
