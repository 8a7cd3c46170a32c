"""Parses a page's HTML into the tree that WeasyPrint would, ten times as quickly."""

from xml.etree.ElementTree import Element, TreeBuilder

from selectolax.lexbor import LexborHTMLParser, LexborNode

SVG = "{http://www.w3.org/2000/svg}"
_ATTRIBUTES = {"xlink:href": "{http://www.w3.org/1999/xlink}href"}


def parsed(html: str) -> Element:
    builder = TreeBuilder()

    def add(node: LexborNode, namespace: str) -> None:
        namespace = SVG if node.tag == "svg" else namespace
        tag = f"{namespace}{node.tag}"
        given = node.attributes.items()
        builder.start(tag, {_ATTRIBUTES.get(name, name): value or "" for name, value in given})
        for child in node.iter(include_text=True):
            if child.is_element_node:
                add(child, namespace)
            elif text := child.text_content:
                builder.data(text)
        builder.end(tag)

    root = LexborHTMLParser(html).root
    assert root  # any text at all is given one
    add(root, "")
    return builder.close()
