from hypothesis import given, settings
from hypothesis import strategies as st

from printkit.draw.workers import WorkQueue
from printkit.problems import Problems
from printkit.validate.opening import open_pack
from tests.packs import write_pack


def test_a_worker_keeps_to_its_run_and_then_helps_from_the_far_end():
    queue = WorkQueue(tasks=6, workers=2)
    assert [queue.next_for(0) for _ in range(5)] == [0, 1, 2, 5, 4]
    assert [queue.next_for(1), queue.next_for(1)] == [3, None]


@settings(derandomize=True, max_examples=50)
@given(st.integers(0, 30), st.integers(1, 8), st.data())
def test_every_sheet_is_given_out_once_whoever_asks(sheets, workers, data):
    queue = WorkQueue(sheets, workers)
    taken = [queue.next_for(data.draw(st.integers(0, workers - 1))) for _ in range(sheets)]
    assert sorted(taken) == list(range(sheets))
    assert queue.next_for(0) is None


def test_only_a_users_templates_have_to_run_within_limits(tmp_path):
    assert open_pack("yonkers", Problems()).theme.own_templates == ()
    pack = write_pack(tmp_path, {"templates/theme.css": "p { color: red }"}, "extends: yonkers")
    theme = open_pack(str(pack), Problems()).theme
    assert len(theme.template_folders) == 2
    assert theme.own_templates == (pack.resolve() / "templates",)
