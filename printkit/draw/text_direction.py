"""Sets the direction of right-to-left text, as `dir="auto"` does in a browser."""

from unicodedata import bidirectional
from xml.etree.ElementTree import Element

from printkit.art.text.scripts import is_right_to_left
from printkit.draw.measured_layout import add_style, own_text
from printkit.draw.user_text_tags import SOURCE_TAG

# Spacing would also part the letters of a joined script.
_RIGHT_TO_LEFT = "direction:rtl;letter-spacing:normal"
_RIGHT_TO_LEFT_CLASSES = {"R", "AL"}
_INLINE = {SOURCE_TAG, "a", "b", "em", "i", "small", "span", "strong"}


def set_directions(root: Element) -> None:
    """Gives each user's text its own direction, and so too a block that has no other words."""
    if not _RIGHT_TO_LEFT_CLASSES & set(map(bidirectional, set("".join(root.itertext())))):
        return
    for block in root.iter():
        follows_text = block.tag == SOURCE_TAG or _holds_only_users_text(block)
        if follows_text and is_right_to_left("".join(block.itertext())):
            add_style(block, _RIGHT_TO_LEFT)


def _holds_only_users_text(element: Element) -> bool:
    """Whether it has no words of the template's own. Punctuation does not count."""
    return not any(map(str.isalnum, own_text(element))) and all(
        child.tag == SOURCE_TAG or (child.tag in _INLINE and _holds_only_users_text(child))
        for child in element
    )
