"""Rules text for the labels of pieces, which are set in one face throughout."""

from markdown_it import MarkdownIt

from printkit.problems import in_place_of

_MARKDOWN = MarkdownIt("zero").enable(["emphasis", "escape"])


def unmarked(markdown: str) -> str:
    """Its words, without the marks that ask for emphasis."""
    (line,) = _MARKDOWN.parseInline(markdown)
    return in_place_of(markdown, "".join(token.content for token in line.children or ()))
