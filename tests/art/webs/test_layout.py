import random
from itertools import combinations

import pytest
import shapely

from printkit.art.geometry import Box
from printkit.art.webs.layout import LEAST_SPARE, lay_out

BOARDS = {"a4": Box(0, 0, 187, 203), "letter": Box(0, 0, 192.9, 185.4)}
MOST_BUBBLES, MOST_LINKS = 18, 24


def any_web(seed):
    chance = random.Random(seed)
    count = chance.choice([MOST_BUBBLES, chance.randint(1, MOST_BUBBLES)])
    pairs = list(combinations(range(count), 2))
    return count, sorted(chance.sample(pairs, min(chance.randint(0, MOST_LINKS), len(pairs))))


def tree(seed, count=14):
    """Like a real web: a few branches from the hub, each with a few twigs."""
    chance = random.Random(seed)
    parents = chance.sample([1, 2, 3, 4, 5] * 2, count - 6)
    return count, [(0, n) for n in range(1, 6)] + list(zip(parents, range(6, count), strict=True))


AWKWARD = {
    "alone": (1, []),
    "unlinked": (MOST_BUBBLES, []),
    "star": (MOST_BUBBLES, [(0, n) for n in range(1, MOST_BUBBLES)]),
    "star-off-centre": (MOST_BUBBLES, [(n, 17) for n in range(17)]),
    "all-joined": (7, list(combinations(range(7), 2))),
    "chain": (MOST_BUBBLES, [(n, n + 1) for n in range(17)]),
}
WEBS = AWKWARD | {f"random-{seed}": any_web(seed) for seed in range(10)}


def crossings(web):
    bubbles = shapely.union_all([box.polygon for box in web.bubbles])
    seen = [string.difference(bubbles) for string in web.strings]
    return sum(one.intersects(other) for one, other in combinations(seen, 2))


@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
@pytest.mark.parametrize(("count", "links"), WEBS.values(), ids=WEBS)
def test_bubbles_stay_apart_and_strings_meet_only_their_own(count, links, board):
    web = lay_out(count, links, board)
    boxes = [box.polygon for box in (*web.bubbles, *web.spare)]
    assert len(web.bubbles) == count
    assert len(web.spare) >= LEAST_SPARE
    assert web.bubbles[0].centre == pytest.approx(board.centre)
    assert all(board.polygon.contains(each) for each in (*boxes, *web.strings))
    assert min(one.distance(other) for one, other in combinations(boxes, 2)) > 5
    for link, string in zip(links, web.strings, strict=True):
        assert tuple(n for n, box in enumerate(boxes) if box.distance(string) < 0.8) == link


@pytest.mark.parametrize("seed", range(8))
def test_a_branching_web_has_no_crossings(seed):
    assert crossings(lay_out(*tree(seed), BOARDS["a4"])) == 0


def test_a_web_that_cannot_lie_flat_has_few_crossings():
    assert 1 <= crossings(lay_out(5, list(combinations(range(5), 2)), BOARDS["a4"])) <= 3


def test_the_same_web_is_laid_out_the_same_way():
    assert lay_out(*tree(1), BOARDS["a4"]) == lay_out(*tree(1), BOARDS["a4"])


def test_more_bubbles_than_cells_are_refused():
    with pytest.raises(ValueError, match="no room"):
        lay_out(MOST_BUBBLES + 1, [], BOARDS["a4"])
