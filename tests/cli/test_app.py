import os
import subprocess
import sys
from importlib.metadata import version

from tests.pages import run


def test_version():
    assert run("--version").output == f"printkit {version('printkit')}\n"


def test_help_names_every_command():
    commands = ["build", "check", "list", "init", "new", "preview", "balance", "doctor"]
    assert all(f" {command} " in run("--help").output for command in commands)


def test_the_shell_can_complete_a_value():
    typing = {"_PRINTKIT_COMPLETE": "complete_bash", "COMP_WORDS": "printkit build --paper l"}
    offered = subprocess.check_output(
        [sys.executable, "-m", "printkit"], env=os.environ | typing | {"COMP_CWORD": "3"}, text=True
    )
    assert offered.split() == ["letter"]


def test_doctor_draws_a_trial_page():
    result = run("doctor")
    assert result.exit_code == 0
    assert "ok       Trial page" in result.output
