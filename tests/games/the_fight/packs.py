"""Packs that extend The Fight."""

from tests.packs import problems_of, write_pack

MANIFEST = "title: Night shift\nextends: the-fight\n"


def own_pack(folder, files=(), manifest=""):
    return write_pack(folder, files, MANIFEST + manifest)


def faults(folder, files=(), manifest=""):
    return problems_of(own_pack(folder, files, manifest))
