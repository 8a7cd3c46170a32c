"""Rules text for the labels of pieces, which are set in one face throughout."""

from markdown_it import MarkdownIt

from printkit.problems import in_place_of

RULING_MARK = "\N{DAGGER}"  # From here on, a passage is the pack's ruling and not the game's text.
_MARKDOWN = MarkdownIt("zero").enable(["emphasis", "escape"])


def unmarked(markdown: str) -> str:
    """Its words, without the marks that ask for emphasis or start a ruling."""
    (line,) = _MARKDOWN.parseInline(markdown.replace(RULING_MARK, ""))
    return in_place_of(markdown, "".join(token.content for token in line.children or ()))
