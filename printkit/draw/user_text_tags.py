"""The elements that mark users' text in a page, so that a fault can be traced to its line."""

import re
from xml.etree.ElementTree import Element

from printkit.draw.measured_layout import own_text

SOURCE_TAG = "user-text"
SOURCE_NUMBER = "printkit-text"  # a name that no template would give an attribute of its own
OWN_WORDS_NUMBER = "printkit-words"  # for the text directly in an element, and not its children's
_WRAPPING = re.compile(f"</?{SOURCE_TAG}[^>]*>")
_WITHIN_A_LINE = (SOURCE_TAG, "b", "em", "i", "span", "strong")
_PUNCTUATION = " \n\xa0.,:;·()"  # which is never at fault
_SHORT_WORD = 16  # letters
_KEYCAP = re.compile("([0-9#*]\u20e3)")
_GREEK = re.compile(r"([\u0370-\u03ff\u1f00-\u1fff]+)")


def mark_greek(root: Element) -> None:
    """Greek capitals drop their accents and others keep them, so each Greek word is marked."""
    wrap_matches(root, _GREEK, lang="el")


def mark_keycaps(root: Element) -> None:
    """A keycap is a digit and a frame, which join only if both are in the font of emoji."""
    wrap_matches(root, _KEYCAP, style="font-family:'Noto Emoji'")


def keep_short_words_whole(root: Element) -> None:
    """Under `overflow-wrap`, WeasyPrint splits an element's first word at the end of a line."""
    for holder in root.iter():
        for number, child in enumerate(holder):
            if child.tag in _WITHIN_A_LINE and (number or (holder.text or "").strip()):
                words = "".join(child.itertext()).split()
                if 0 < max(map(len, words), default=0) <= _SHORT_WORD:
                    child.set("data-short-words", "")


def wrap_matches(root: Element, pattern: re.Pattern[str], **attributes: str) -> None:
    """Puts each match of `pattern`, which is all one group, in an element with these attributes."""
    if not pattern.search("".join(root.itertext())):
        return
    for holder in [each for each in root.iter() if each.tag != "style" and "{" not in each.tag]:
        pieces = [(holder.text, None), *((child.tail, child) for child in holder)]
        if not any(pattern.search(text or "") for text, _ in pieces):
            continue
        children = []
        for text, child in pieces:
            before, *rest = pattern.split(text or "")
            if child is None:
                holder.text = before
            else:
                child.tail = before
                children.append(child)
            for word, tail in zip(rest[::2], rest[1::2], strict=True):
                children.append(wrapper := Element(SOURCE_TAG, attributes))
                wrapper.text, wrapper.tail = word, tail
        holder[:] = children


def unwrap_attributes(root: Element) -> None:
    """A template may use a user's text as a class, say, where a wrapper would be mere letters."""
    for element in root.iter():
        for name, value in element.items():
            if SOURCE_TAG in value:
                element.set(name, _WRAPPING.sub("", value).replace("<br>", " "))


def drop_needless_wrappers(root: Element) -> None:
    """An element whose own words are all one user's text can say so itself, and saves a box.

    Text with emphasis keeps its wrapper, or a flex or grid box would lay out each part by itself.
    """
    for holder in list(root.iter()):
        wrappers = holder.findall(SOURCE_TAG)
        if len(wrappers) != 1 or holder.tag == SOURCE_TAG or not _is_plain(wrapper := wrappers[0]):
            continue
        others = own_text(holder)
        if len(holder) == 1 and not others:
            holder.attrib |= wrapper.attrib
        elif "lang" in wrapper.attrib or others.strip(_PUNCTUATION):
            continue
        else:
            holder.set(OWN_WORDS_NUMBER, wrapper.get(SOURCE_NUMBER, ""))
        _dissolve(wrapper, holder)


def _is_plain(wrapper: Element) -> bool:
    """Unstyled, around words alone. An empty one stays, or its holder might pass for a blank."""
    is_unstyled = set(wrapper.attrib) <= {SOURCE_NUMBER, "lang"}
    return is_unstyled and bool(wrapper.text) and not len(wrapper)


def _dissolve(wrapper: Element, holder: Element) -> None:
    words = f"{wrapper.text}{wrapper.tail or ''}"
    if index := list(holder).index(wrapper):
        holder[index - 1].tail = (holder[index - 1].tail or "") + words
    else:
        holder.text = (holder.text or "") + words
    del holder[index]
