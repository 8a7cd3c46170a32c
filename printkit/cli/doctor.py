"""`printkit doctor`."""

import textwrap

import typer

from printkit.cli.reporting import WRONG_CALL


def doctor() -> None:
    """Say what this machine lacks for building packs."""
    from printkit.pipeline.machine_check import check_machine

    findings = list(check_machine())
    for finding in findings:
        verdict = "ok" if finding.ok else "MISSING" if finding.essential else "warning"
        heading = f"{verdict:<9}{finding.subject:<17}"
        print(heading + textwrap.indent(finding.detail, " " * len(heading)).lstrip())
    if any(finding.essential and not finding.ok for finding in findings):
        raise typer.Exit(WRONG_CALL)
