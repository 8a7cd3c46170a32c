"""Small packs that extend the bundled one."""

from functools import cache, partial

from printkit.resources import CONTENT
from tests.packs import content_of, extending

SECRET = (CONTENT / "yonkers/secrets/sealed-orders.yaml").read_text("utf-8")


@cache
def bundled():
    return content_of("yonkers")


own_pack = partial(extending, "yonkers")
