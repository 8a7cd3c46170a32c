import time
from functools import partial

from hypothesis import given, settings
from hypothesis import strategies as st

from printkit.draw.workers import Workers, WorkQueue
from printkit.options import Options
from printkit.plan.sheets import PageSettings, Sheet
from printkit.problems import Problems
from printkit.theme import Theme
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


def test_idle_cores_begin_on_queued_sheets_while_others_are_waited_for(tmp_path, two_cores):
    def sheet(job):
        return Sheet("trial", "Trial", "T-1", job)

    settings = PageSettings(Options(), Theme(), "Trial")
    later = sheet(partial(leave_mark, tmp_path / "mark"))
    waited_for = sheet(partial(wait_for_mark, tmp_path / "mark"))
    with Workers(Problems()) as workers:
        gather = workers.queue(compose, {later: settings})
        assert workers.run(compose, {waited_for: settings}) == {waited_for: "seen"}
        assert gather() == {later: "left"}


def compose(sheet, settings):
    return sheet.compose()


def leave_mark(file):
    file.touch()
    return "left"


def wait_for_mark(file):
    for _ in range(6000):
        if file.exists():
            return "seen"
        time.sleep(0.01)
    return "never seen"
