"""Packs that extend The Fight."""

from printkit.pipeline.job import prepare
from printkit.problems import ContentError, Problems
from tests.pages import write_pack

MANIFEST = "title: Night shift\nextends: the-fight\n"


def own_pack(folder, files=(), manifest=""):
    return write_pack(folder, files, MANIFEST + manifest)


def content_of(pack="the-fight", **choices):
    return prepare(str(pack), choices, Problems()).content


def faults(folder, files=(), manifest=""):
    try:
        content_of(own_pack(folder, files, manifest))
    except ContentError as error:
        return list(error.problems)
    return []
