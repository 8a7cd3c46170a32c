"""Small packs that extend the bundled one."""

from functools import cache, partial

from tests.packs import content_of, extending


@cache
def bundled():
    return content_of("infestation")


own_pack = partial(extending, "infestation")
