"""Spares the tests from reading the same bundled folders many hundreds of times."""

from printkit.read.folders import folders_named
from printkit.validate.pack import Pack

_read = Pack.items
_sound = {}


def items(pack, kind, model, problems):
    """As `Pack.items`. Sound items are kept, if the test's own packs have no say in them."""
    own = [layer for layer in pack.layers if not layer.folder.where.bundled]
    is_changed = any(layer.omits(kind) or folders_named(layer.folder, kind) for layer in own)
    if is_changed or pack.reword or pack.other_names or len(problems):
        return _read(pack, kind, model, problems)
    folders = tuple(layer.folder for layer in pack.layers if layer.folder.where.bundled)
    key = folders, kind, model, pack.theme
    if key not in _sound:
        catalogue = _read(pack, kind, model, problems)
        if len(problems):
            return catalogue
        _sound[key] = catalogue
    return _sound[key]
