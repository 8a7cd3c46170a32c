from hypothesis import given, settings
from hypothesis import strategies as st

from printkit.draw.work_queue import WorkQueue


def test_a_second_worker_takes_half_from_the_far_end():
    queue = WorkQueue([""] * 7)
    assert [queue.next_for(worker) for worker in (0, 1) * 3] == [0, 6, 1, 5, 2, 4]
    assert [queue.next_for(1), queue.next_for(0)] == [3, None]


def test_each_worker_keeps_to_a_group_and_tasks_without_one_come_last():
    queue = WorkQueue(["", "town", "people", "town", "people", ""])
    assert [queue.next_for(worker) for worker in (0, 1) * 3] == [1, 2, 3, 4, 0, 5]


@settings(derandomize=True, max_examples=50)
@given(st.lists(st.sampled_from(["", "town", "people"]), max_size=30), st.data())
def test_every_task_is_given_out_once_whoever_asks(groups, data):
    queue = WorkQueue(groups)
    taken = [queue.next_for(data.draw(st.integers(0, 7))) for _ in groups]
    assert sorted(taken) == list(range(len(groups)))
    assert queue.next_for(0) is None
