"""A tree's drawing, made part of a page: each node links to its source."""

from collections.abc import Mapping

from lxml import etree
from markupsafe import Markup

from bot.console.templating import link
from engine.library.library import Library
from engine.trees.drawing import draw
from engine.trees.forest import Tree

SVG = "{http://www.w3.org/2000/svg}"


def linked_drawing(library: Library, tree: Tree, taken: str | None, traffic: Mapping[str, int]) -> tuple[Markup, int]:
    """Return the SVG, and how many open branches it shows."""
    gaps = [negation for negation in library.negations(tree) if not negation.support]
    drawn = draw(tree, "svg", taken=taken, whole=True, traffic=traffic, open_branches=gaps)
    root = etree.fromstring(drawn, etree.XMLParser(remove_comments=True, resolve_entities=False))
    branches = {branch.id: branch for _, branch in tree.walk()}
    siblings = {gap.id: gap.sibling for gap in gaps}
    for title in list(root.iter(f"{SVG}title")):
        name, node = title.text or "", title.getparent()
        assert node is not None
        node.remove(title)  # Graphviz's own name for it, which a browser would show as a tooltip.
        if name == "root" and not any(member.path.id == taken for member in tree.members):
            node.set("data-reveal", "")
        if branch := branches.get(siblings.get(name, name)):
            members = (*branch.ending, *branch.through)
            path = next((member for member in members if member.path.id == taken), members[0]).path
            anchor = etree.Element(f"{SVG}a", href=link("/source", document=path.document, path=path.id))
            if name in siblings:
                anchor.set("class", "open")
            elif path.id == taken and branch.ending:
                anchor.set("data-reveal", "")
            anchor.extend(list(node))
            node.append(anchor)
    return Markup(etree.tostring(root, encoding="unicode")), len(gaps)
