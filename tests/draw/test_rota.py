from hypothesis import given, settings
from hypothesis import strategies as st

from printkit.draw.rota import Rota


def test_a_worker_keeps_to_its_stretch_and_then_helps_from_the_far_end():
    rota = Rota(sheets=6, workers=2)
    assert [rota.next_for(0) for _ in range(5)] == [0, 1, 2, 5, 4]
    assert [rota.next_for(1), rota.next_for(1)] == [3, None]


@settings(derandomize=True, max_examples=50)
@given(st.integers(0, 30), st.integers(1, 8), st.data())
def test_every_sheet_is_given_out_once_whoever_asks(sheets, workers, data):
    rota = Rota(sheets, workers)
    taken = [rota.next_for(data.draw(st.integers(0, workers - 1))) for _ in range(sheets)]
    assert sorted(taken) == list(range(sheets))
    assert rota.next_for(0) is None
