"""A GitHub Actions workflow that installs the very printkit that wrote it."""

import json
import re
from importlib import metadata, resources

PATH = ".github/workflows/pack.yml"

_VARIABLE = "${{ vars.PRINTKIT_SOURCE }}"
#: With no user name, password or query, any of which may be a secret.
_PUBLIC_URL = re.compile(r"https://[\w.:-]+/[\w./~%+-]+", re.ASCII)


def workflow(source: str | None) -> bytes:
    """The workflow's file. With no `source`, it reads one from a variable of the repository."""
    text = resources.files(__package__).joinpath("workflow.yml").read_text("utf-8")
    return (text.replace(_VARIABLE, json.dumps(source)) if source else text).encode()


def installed_source() -> str | None:
    return source_in(metadata.distribution("printkit").read_text("direct_url.json") or "{}")


def source_in(direct_url: str) -> str | None:
    """What another machine can give pip, from pip's own record of an install (PEP 610)."""
    record = json.loads(direct_url)
    url: str = record.get("url", "")
    if not _PUBLIC_URL.fullmatch(url):
        return None
    if control := record.get("vcs_info"):
        url = f"{control['vcs']}+{url}@{control['commit_id']}"
    digest = record.get("archive_info", {}).get("hashes", {}).get("sha256")
    details = {"sha256": digest, "subdirectory": record.get("subdirectory")}
    fragment = "&".join(f"{name}={value}" for name, value in details.items() if value)
    return f"{url}#{fragment}" if fragment else url
