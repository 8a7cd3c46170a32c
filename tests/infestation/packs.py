"""Small packs that extend the bundled one."""

from functools import cache
from textwrap import dedent

from printkit.pipeline.job import prepare
from printkit.problems import ContentError, Problems
from tests.pages import write_pack


@cache
def bundled():
    return content_of("infestation")


def content_of(pack, **options):
    return prepare(str(pack), options, Problems()).content


def own_pack(folder, settings="", **kinds):
    """Writes the text of each kind as `<kind>/own.yaml`, or as `own.md` for rules."""
    files = {
        f"{kind}/own.{'md' if kind == 'rules' else 'yaml'}": dedent(text).lstrip()
        for kind, text in kinds.items()
    }
    return write_pack(folder, files, "extends: infestation\n" + dedent(settings))


def problems_of(folder):
    try:
        content_of(folder)
    except ContentError as error:
        return list(error.problems)
    return []
