"""Where a draft is written: said in plain words beforehand, and then done."""

from pathlib import Path

from printkit.fields import slug
from printkit.i18n import listed
from printkit.installed import is_bundled
from printkit.preview.editor.cast import Cast, Draft, Json
from printkit.problems import UsageError
from printkit.read.folders import MANIFEST
from printkit.read.records import Row
from printkit.scaffold.edits import Changes, changes_between
from printkit.scaffold.packs import pack_files
from printkit.scaffold.pictures import ItemPictures
from printkit.scaffold.table_edits import cells_for
from printkit.scaffold.writing import Rewrite, create

_MOST_NAMED = 5


def plan(cast: Cast, draft: Draft, values: Json) -> Json:
    """What Save would do, or why it cannot."""
    who = cast.find(draft.id) if draft.id else None
    if cast.pack.is_bundled:
        file = cast.writer.path(values) if values["name"] else "their file"
        words = (
            f"{cast.pack.title} came with printkit, and is never changed. Save offers to start a "
            f"pack of your own, and writes {file} there."
        )
        return {"words": words}
    try:
        if who and cast.is_own(who):
            return {"words": _edit_in_words(cast, draft.id, values)}
        return {"words": _new_file_in_words(cast, values)}
    except UsageError as error:
        return {"words": str(error), "blocked": True}


def write(cast: Cast, draft: Draft, values: Json) -> str:
    """Returns the file's name in the pack."""
    if not (draft.id and cast.is_own(cast.find(draft.id))):
        cast.writer.refuse_repeat(values)
        cast.writer.write(values)
        return cast.writer.path(values)
    typed, folder = cast.typed(draft.id), cast.pack.folder
    if changes := _changes(cast, draft.id, values):
        pictures = ItemPictures(folder, typed.file.path.relative_to(folder).as_posix(), draft.id)
        placed = {path: pictures.placed(new, f"-{path[-1]}") for path, new in changes.items()}
        create(folder, pictures.copies, Rewrite(typed.file.path, typed.data, typed.changed(placed)))
    return typed.file.shown


def start_pack(cast: Cast, title: str) -> Path:
    folder = place_for_packs() / slug(title)
    if not cast.pack.is_bundled:
        raise UsageError("This is a pack of your own already.")
    if (folder / MANIFEST).is_file():
        raise UsageError(
            f"There is a pack in {folder} already. To add to it, run `printkit preview` in that "
            "folder. For a second pack, choose another title."
        )
    if folder.is_symlink() or folder.exists():
        raise UsageError(f"{folder} already exists. Choose another title.")
    create(folder, pack_files(folder, cast.pack, title))
    return folder


def place_for_packs() -> Path:
    return Path.home() if is_bundled(Path.cwd().resolve()) else Path.cwd()


def _changes(cast: Cast, id_: str, values: Json) -> Changes:
    who = cast.find(id_)
    shown = cast.values_of(who)
    if not changes_between(shown, values):
        return {}
    # An appearance that was only inherited has to be written out, or a change would end it.
    typed = {key: value for key, value in shown.items() if key in cast.typed(id_).values}
    return changes_between(typed, values)


def _new_file_in_words(cast: Cast, values: Json) -> str:
    if not values["name"]:
        return f"Save writes a new file in {cast.starter.folder}/, named after them."
    old = cast.writer.replaced_by(values)
    if old and cast.is_own(old):
        raise UsageError(f"{old.where.file} already has {old.name}. Choose another name.")
    words = f"Save writes a new file, {cast.writer.path(values)}"
    if old:
        words += f", which replaces the inherited {old.name} in this pack. The original is kept"
    return f"{words}.{_copies_in_words(cast, values)}"


def _edit_in_words(cast: Cast, id_: str, values: Json) -> str:
    typed, changes = cast.typed(id_), _changes(cast, id_, values)
    row = typed.record if isinstance(typed.record, Row) else None
    place = typed.file.shown
    if row:
        place = f"row {row.where.line} of {place}" + f" ({row.where.cell})" * bool(row.where.cell)
    named = {path: new.name if isinstance(new, Path) else new for path, new in changes.items()}
    cells = cells_for(row, typed.as_typed(named)) if row else []
    if typed.obstacle:
        typing = "; ".join(
            f"{c.heading} = {c.value if c.value != '' else '(empty)'}" for c in cells
        )
        raise UsageError(typed.obstacle + f" Type this in {place}: {typing}." * bool(typing))
    if not changes:
        return f"They are kept in {place}."
    copies = _copies_in_words(cast, values)
    if not row:
        keys = _listed([" ".join(path[-1].split("_")) for path in changes])
        return (
            f"Save changes {keys} in {place}. Its comments and all else stay as they are.{copies}"
        )
    words = f"Save changes {_listed([cell.heading for cell in cells])} in {place}."
    if added := sum(cell.column is None for cell in cells):
        words += f" It adds {'a column' if added == 1 else f'{added} columns'} on the right."
    return f"{words} Other rows stay as they are.{copies}"


def _copies_in_words(cast: Cast, values: Json) -> str:
    pictures = (value for value in values.values() if isinstance(value, Path))
    is_new = any(not picture.is_relative_to(cast.pack.folder) for picture in pictures)
    return " Each new picture is copied beside it." * is_new


def _listed(names: list[str]) -> str:
    if len(names) > _MOST_NAMED:
        names = [*names[: _MOST_NAMED - 1], f"{len(names) - _MOST_NAMED + 1} more"]
    return listed(names, str.format)
