"""Turns round the lines that hold right-to-left text, as `dir="auto"` does in a browser."""

from xml.etree.ElementTree import Element

from printkit.art.text.scripts import reads_leftwards
from printkit.draw.user_text import SOURCE_TAG

# Spacing would also part the letters of a joined script.
_LEFTWARDS = "direction:rtl;letter-spacing:normal"
_INLINE = {SOURCE_TAG, "a", "b", "em", "i", "small", "span", "strong"}


def set_directions(root: Element) -> None:
    """A user's text reads its own way. A block that has no other words follows it."""
    for block in root.iter():
        follows_text = block.tag == SOURCE_TAG or _holds_only_users_text(block)
        if follows_text and reads_leftwards("".join(block.itertext())):
            block.set("style", f"{block.get('style', '')};{_LEFTWARDS}")


def _holds_only_users_text(element: Element) -> bool:
    """Quotation marks and the like do not count."""
    own = "".join([element.text or "", *(child.tail or "" for child in element)])
    return not any(map(str.isalnum, own)) and all(
        child.tag == SOURCE_TAG or (child.tag in _INLINE and _holds_only_users_text(child))
        for child in element
    )
