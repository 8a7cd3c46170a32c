import os
import time
from functools import partial

from printkit.draw.workers import Workers
from printkit.options import Options
from printkit.plan.sheets import PageSettings, Sheet
from printkit.problems import Problems
from printkit.theme import Theme
from printkit.validate.opening import open_pack
from tests.packs import write_pack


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
        gather = workers.run_later(compose, {later: settings})
        assert workers.run(compose, {waited_for: settings}) == {waited_for: "seen"}
        assert gather() == {later: "left"}


def test_sheets_that_share_art_are_drawn_by_one_core(tmp_path, two_cores):
    # Each waits for its like in the other group, so neither core gets ahead and helps the other.
    def sheet(group, other, step):
        job = partial(meet, tmp_path / f"{group}{step}", tmp_path / f"{other}{step}")
        return Sheet("trial", "Trial", "T-1", job, art_group=group)

    sheets = [sheet(*groups, step) for step in range(3) for groups in ("ab", "ba")]
    settings = PageSettings(Options(), Theme(), "Trial")
    with Workers(Problems()) as workers:
        done = workers.run(compose, dict.fromkeys(sheets, settings))
    assert len({(sheet.art_group, process) for sheet, process in done.items()}) == 2


def meet(own_mark, other_mark):
    leave_mark(own_mark)
    wait_for_mark(other_mark)
    return os.getpid()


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
