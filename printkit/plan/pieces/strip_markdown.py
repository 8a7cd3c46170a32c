"""Rules text for the labels of pieces, which are set in one face throughout."""

from markdown_it import MarkdownIt

from printkit.problems import in_place_of

RULING_MARK = "\N{DAGGER}"  # From here on, a passage is the pack's ruling and not the game's text.
_MARKDOWN = MarkdownIt("zero").enable(["emphasis", "escape"])


def without_ruling_mark(markdown: str) -> str:
    """For a card, which has no footer to explain the mark."""
    return in_place_of(markdown, markdown.replace(RULING_MARK, ""))


def unmarked(markdown: str) -> str:
    """Its words, without the marks that ask for emphasis or start a ruling."""
    (line,) = _MARKDOWN.parseInline(without_ruling_mark(markdown))
    return in_place_of(markdown, "".join(token.content for token in line.children or ()))
