"""Spares the tests from reading, checking and compiling the same bundled files a thousand times.

Whatever is in a test's own pack, or has a problem, is worked out afresh.
"""

from functools import lru_cache, partial
from pathlib import Path

from printkit.draw.template_loader import LayeredSandbox
from printkit.installed import is_bundled
from printkit.read import chain, limits, source
from printkit.read.folders import folders_named, read_kind
from printkit.validate import buildings, layering, opening
from printkit.validate.pack import Pack
from printkit.validate.records import validate_record

_read_items, _read_manifest, _compile = Pack.items, chain._read_manifest, LayeredSandbox.compile
_sound = {}


def install():
    Pack.items, chain._read_manifest, LayeredSandbox.compile = _items, _manifest, _code
    layering.read_kind = _records
    layering.validate_record = opening.validate_record = _item
    source.encoding_of = lru_cache(64)(source.encoding_of)
    for stage in ("_sizes", "_shape", "_facades", "_extras"):
        setattr(buildings, stage, partial(_building_faults, getattr(buildings, stage)))


def _once(key, work, problems=()):
    """`work` is kept with its result, so that an `id` in the key stays that of the same object."""
    if key in _sound and len(problems) <= limits.PROBLEMS:
        return _sound[key][0]
    result = work()
    if not problems:
        _sound[key] = result, work
    return result


def _manifest(file, problems):
    read = partial(_read_manifest, file, problems)
    return _once(file, read, problems) if file.where.bundled else read()


def _records(folder, kind, problems):
    read = partial(read_kind, folder, kind, problems)
    return _once((folder, kind), read, problems) if folder.where.bundled else read()


def _item(record, model, problems, context):
    check = partial(validate_record, record, model, problems, context)
    return _once((id(record), model), check, problems) if record.where.bundled else check()


def _items(pack, kind, model, problems):
    read = partial(_read_items, pack, kind, model, problems)
    own = [layer for layer in pack.layers if not layer.folder.where.bundled]
    is_changed = any(layer.omits(kind) or folders_named(layer.folder, kind) for layer in own)
    if is_changed or problems or pack.reword or pack.other_names:
        return read()
    folders = tuple(layer.folder for layer in pack.layers if layer.folder.where.bundled)
    return _once((folders, kind, model), read, problems)


def _building_faults(stage, building, scale):
    def check():
        return [*stage(building, scale)]

    return _once((stage, id(building), scale), check) if building.where.bundled else check()


def _code(environment, text, name, filename):
    """Each folder of templates has an environment of its own, but all compile alike."""
    compiled = partial(_compile, environment, text, name, filename)
    return _once((text, name, filename), compiled) if is_bundled(Path(filename)) else compiled()
