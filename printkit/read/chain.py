"""Finds a pack, and the packs that it extends."""

import os
import re
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

from printkit.installed import pack_folders
from printkit.problems import Problems, Text, UsageError
from printkit.read import limits
from printkit.read.folders import MANIFEST
from printkit.read.records import Node, Record, is_blank, refusal
from printkit.read.source import Source, in_any_case
from printkit.read.yaml_files import parse_yaml
from printkit.wording import quoted, suggestion

DEFAULT_PACK = "left-416-dead"


@dataclass(frozen=True)
class Layer:
    """One pack of a chain."""

    folder: Source
    manifest: Record


def bundled_packs() -> list[str]:
    return list(pack_folders())


def find_pack(reference: str | None) -> Path:
    """The folder that the command line means by `reference`."""
    if reference is None:
        if is_pack(Path.cwd()):
            return Path.cwd()
        _refuse_misnamed_manifest(Path())
        return pack_folders()[DEFAULT_PACK]
    folder = folder_named(reference)
    if is_pack(folder):
        return folder
    if reference.lower() in bundled_packs():
        return pack_folders()[reference.lower()]
    is_folder = os.path.isdir(folder)  # noqa: PTH112
    if is_folder:
        _refuse_misnamed_manifest(folder)
    if os.path.lexists(folder) and (whole := next(filter(is_pack, folder.parents), None)):
        raise UsageError(
            f"{quoted(reference)} is only part of a pack. Name the whole of it: {quoted(whole)}."
        )
    if is_folder:
        raise UsageError(
            f"The folder {quoted(reference)} has no {MANIFEST}, so it is not a pack. Add one with "
            f"the line `extends: {DEFAULT_PACK}`, or start a pack with `printkit init`."
        )
    raise UsageError(
        f"{quoted(reference)} is neither a folder nor a bundled pack."
        + suggestion(reference, bundled_packs())
    )


def folder_named(reference: str) -> Path:
    """The folder that `reference` names, itself or by its `pack.yaml`."""
    path = Path(reference)
    return path.parent if path.name.lower() == MANIFEST else path


def enclosing_pack() -> str | None:
    """The way up to the pack that the working folder lies in, unless it is a pack itself."""
    here = Path.cwd()
    steps = next((n for n, folder in enumerate((here, *here.parents)) if is_pack(folder)), 0)
    return "/".join([".."] * steps) or None


def loose_folders() -> list[str]:
    """The folders of content in a working folder that is no pack."""
    if is_pack(Path.cwd()):
        return []
    kinds = {path.name for pack in pack_folders().values() for path in pack.glob("*/")}
    kinds -= {"fonts", "templates", "translations"}  # Any project may have those.
    folders = (in_any_case(Path(), kind) for kind in sorted(kinds))
    return [folder.name for folder in folders if os.path.isdir(folder)]  # noqa: PTH112


def read_chain(folder: Path, problems: Problems) -> list[Layer]:
    """The pack in `folder` last, after those that it extends. Raises ContentError."""
    own = folder = folder.resolve()
    shown = ""
    found: dict[Path, tuple[str, Record]] = {}
    while True:
        manifest = _read_manifest(
            Source(folder, shown, (folder,)) / _manifest(folder).name, problems
        )
        found[folder] = shown, manifest
        extends = manifest.get("extends")
        if extends is None or is_blank(extends):
            break
        folder, shown = _parent(extends, folder, own)
        if folder in found:
            raise refusal(
                extends.where,
                "extends",
                f"{quoted(extends)} leads back to this pack, and packs cannot extend each other "
                "in a loop. Remove one `extends`.",
            )
        if len(found) == limits.PACKS:
            raise refusal(
                extends.where,
                "limit",
                f"A chain may have at most {limits.PACKS} packs. Merge some.",
            )
    roots = tuple(found)
    # A pack may use the files of the packs that it extends, but not of those that extend it.
    layers = [
        Layer(Source(path, shown, roots[index:]), manifest)
        for index, (path, (shown, manifest)) in enumerate(found.items())
    ]
    return layers[::-1]


def _manifest(folder: Path) -> Path:
    return in_any_case(folder, MANIFEST)


def is_pack(folder: Path) -> bool:
    return os.path.lexists(_manifest(folder))


def _refuse_misnamed_manifest(folder: Path) -> None:
    """Raises UsageError for `pack.yml`, or for the `pack.yaml.txt` that Notepad saves."""
    for file in sorted(folder.glob("[Pp][Aa][Cc][Kk].*")):
        if re.fullmatch(r"(?i)pack\.ya?ml(\.(ya?ml|txt))?", file.name):
            raise UsageError(f"{quoted(file)} is not read. Rename it `{MANIFEST}`.")


def _read_manifest(file: Source, problems: Problems) -> Record:
    documents = parse_yaml(file.read_text(problems), file.where, problems)
    match [document for document in documents if not is_blank(document)]:
        case []:
            return Record(file.where)
        case [Record() as manifest]:
            return manifest
        case other:
            raise refusal(
                other[-1].where,
                "shape",
                f"{MANIFEST} is one set of `key: value` lines, such as `title: Friday group`, "
                "with a space after each colon.",
            )


def _parent(extends: Node, folder: Path, own: Path) -> tuple[Path, str]:
    """The real folder that `extends` names, and how messages show it."""
    if not isinstance(extends, Text) or PureWindowsPath(extends).anchor:
        raise refusal(
            extends.where,
            "extends",
            "`extends` takes one bundled pack's id, or one folder relative to this one, such as "
            "`../base`.",
        )
    if (name := extends.lower()) in bundled_packs():
        return pack_folders()[name].resolve(), name
    parent = in_any_case(folder, extends)
    if not is_pack(parent):
        raise refusal(
            extends.where,
            "extends",
            f"{quoted(extends)} is neither a bundled pack nor a folder with a {MANIFEST}."
            + suggestion(extends, bundled_packs()),
        )
    parent = parent.resolve()
    return parent, Path(os.path.relpath(parent, own)).as_posix()
