"""Reads HTML into an element tree with Lexbor, in a tenth of the time that WeasyPrint takes."""

from xml.etree.ElementTree import Element, TreeBuilder

from selectolax.lexbor import LexborHTMLParser, LexborNode

# WeasyPrint knows an inline picture and its links by their namespaces.
_SVG, _XLINK = "{http://www.w3.org/2000/svg}", "{http://www.w3.org/1999/xlink}"


def html_tree(html: str) -> Element:
    builder, root = TreeBuilder(), LexborHTMLParser(html).root
    assert root is not None  # Every document has one, even if it is empty.
    _build(root, builder, "")
    return builder.close()


def _build(node: LexborNode, builder: TreeBuilder, namespace: str) -> None:
    namespace = _SVG if node.tag == "svg" else namespace
    tag = f"{namespace}{node.tag}"
    attributes = node.attributes.items()
    builder.start(tag, {name.replace("xlink:", _XLINK): value or "" for name, value in attributes})
    for child in node.iter(include_text=True):
        if child.is_element_node:
            _build(child, builder, namespace)
        elif child.is_text_node:
            builder.data(child.text_content or "")
    builder.end(tag)
