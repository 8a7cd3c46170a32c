"""Spares the tests from reading and checking the same bundled folders a thousand times.

Whatever is in a test's own pack, or has a problem, is worked out afresh.
"""

from functools import cache

from printkit.read.folders import folders_named, read_kind
from printkit.validate import buildings, layering
from printkit.validate.pack import Pack

_read_items, _check_facades = Pack.items, buildings._facades
_sound = {}


def install():
    Pack.items, layering.read_kind, buildings._facades = _items, _records, _facade_faults


def _once(key, work, problems):
    if key in _sound and not problems:
        return _sound[key]
    result = work()
    if not problems:
        _sound[key] = result
    return result


def _records(folder, kind, problems):
    def read():
        return read_kind(folder, kind, problems)

    return _once((folder, kind), read, problems) if folder.where.bundled else read()


def _items(pack, kind, model, problems):
    def read():
        return _read_items(pack, kind, model, problems)

    own = [layer for layer in pack.layers if not layer.folder.where.bundled]
    is_changed = any(layer.omits(kind) or folders_named(layer.folder, kind) for layer in own)
    if is_changed or pack.reword or pack.other_names:
        return read()
    folders = tuple(layer.folder for layer in pack.layers if layer.folder.where.bundled)
    return _once((folders, kind, model, pack.theme), read, problems)


def _facade_faults(building, scale):
    if building.where.bundled and _has_sound_facades(building, scale):
        return ()
    return _check_facades(building, scale)


@cache
def _has_sound_facades(building, scale):
    return not any(_check_facades(building, scale))
