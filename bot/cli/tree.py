"""`dectsup tree`: list, show and export the decision trees."""

import argparse
import sys
from collections.abc import Iterable
from difflib import get_close_matches
from typing import TYPE_CHECKING

from bot.cli.library import print_columns
from bot.cli.options import print_json
from bot.operator_wording import counted
from engine.errors import DecTSupError
from engine.settings import Settings

if TYPE_CHECKING:
    from rich.text import Text
    from rich.tree import Tree as Outline

    from bot.cli.main import Subparsers
    from engine.lattice.topics import Topic
    from engine.library.library import Library
    from engine.trees.forest import Branch, Tree

# The keys of `engine.trees.export.EXPORTERS`, which is too slow to import for `--help`.
FORMATS = ("json", "dot", "svg", "mermaid", "fhir")

KEY = "○ open: no passage says what to do in this case, so it is no advice. ● supported: another tree speaks of it."


def register(subparsers: "Subparsers") -> None:
    parser = subparsers.add_parser("tree", help="list, show and export decision trees")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    listing = commands.add_parser("list", help="show the trees, those with the most chains first")
    listing.add_argument("--document", metavar="ID", help="only trees with paths from this document")
    listing.add_argument("--json", action="store_true", help="print one JSON object a line")
    listing.set_defaults(run=_list)
    show = commands.add_parser("show", help="draw a tree, with its open branches and grown paths")
    show.add_argument("id", metavar="ID")
    show.set_defaults(run=_show)
    export = commands.add_parser("export", help="write a tree to standard output")
    export.add_argument("id", metavar="ID")
    export.add_argument("--format", choices=FORMATS, default="json", help="(default: json)")
    export.set_defaults(run=_export)
    commands.add_parser("topics", help="show the tree of concepts").set_defaults(run=_topics)


def _list(arguments: argparse.Namespace, settings: Settings) -> None:
    library = _open(settings)
    if arguments.document and not library.entry(arguments.document):
        raise DecTSupError(f"The library has no document {arguments.document!r}. `dectsup library list` shows the ids.")
    trees = [tree for tree in library.trees() if not arguments.document or arguments.document in tree.documents]
    if arguments.json:
        for tree in trees:
            print_json(tree)
    else:
        rows = [(t.id, t.paths, t.chains, len(t.documents), " · ".join(filter(None, (t.name, t.scope)))) for t in trees]
        print_columns(("ID", "PATHS", "CHAINS", "DOCUMENTS", "ABOUT"), rows)


def _show(arguments: argparse.Namespace, settings: Settings) -> None:
    from rich.tree import Tree as Outline

    from bot.cli.rendering import plain, terminal
    from engine.growth.grown import grown_paths
    from engine.journal.journal import open_journal
    from engine.review.counts import gap_hits
    from engine.trees.open_branches import by_sibling

    library = _open(settings)
    tree = _find(library, arguments.id)
    journal = open_journal(settings)
    with journal.redis:
        causes = {grown.path: grown.entry for grown in reversed(grown_paths(journal, library))}
        gaps = {path: hits for (_, path), hits in gap_hits(journal, library).items()}
    title = plain(tree.title, "bold")
    outlines = {"": Outline(title.append(f"  {tree.id}", "not bold dim"), guide_style="dim")}
    several = len({member.path.document for member in tree.members}) > 1
    own = {member.path.id for member in tree.members}
    # One whose support is all in this tree is there already, as a sibling.
    negations = by_sibling(n for n in library.negations(tree) if not n.support or {m.path.id for m in n.support} - own)
    for parent, branch in tree.walk():
        above = outlines[parent.id if parent else ""]
        outlines[branch.id] = above.add(_branch(branch, causes, with_sources=several))
        hits = sum(gaps.get(member.path.id, 0) for member in branch.through)
        for negation in negations[branch.id]:
            titles = ", ".join(dict.fromkeys(member.title for member in negation.support))
            asked = f", {counted(hits, 'question')}" if hits else ""
            line = f"● {negation.label}: supported by {titles}" if titles else f"○ {negation.label}: open{asked}"
            above.add(plain(line, "green" if titles else "yellow"))
    terminal().print(outlines[""], plain(KEY, "dim") if negations else "")


def _branch(branch: "Branch", causes: dict[str, int], *, with_sources: bool) -> "Text":
    from bot.cli.rendering import plain

    style = {"topic": "underline", "decision": "bold"}.get(branch.role, "cyan")
    first, *rest = branch.step.lines
    notes = [f"<{', '.join(branch.step.types)}>"] if branch.step.types else []
    notes += dict.fromkeys(f"[{member.path.document}]" for member in branch.ending if with_sources)
    notes += [f"grown by entry {causes[member.path.id]}" for member in branch.ending if member.path.id in causes]
    line = plain(first, style).append(plain(f"  {' · '.join(notes)}" if notes else "", "not bold not underline dim"))
    for text in rest:
        line.append("\n").append(plain(text))
    return line


def _export(arguments: argparse.Namespace, settings: Settings) -> None:
    from engine.api import Engine
    from engine.trees.export import EXPORTERS

    library = _open(settings)
    found = _find(library, arguments.id)
    with Engine(settings) as engine:
        tree = library.tree(found.id, retired=engine.corrections.retired)
    if tree is None:
        raise DecTSupError(f"Every chain of {found.id} is retired. `dectsup review --history` lists the decisions.")
    sys.stdout.buffer.write(EXPORTERS[arguments.format](tree, library.negations(tree)))


def _topics(arguments: argparse.Namespace, settings: Settings) -> None:
    from rich.tree import Tree as Outline

    from bot.cli.rendering import plain, terminal

    def add(outline: "Outline", topics: Iterable["Topic"]) -> "Outline":
        for topic in topics:
            add(outline.add(plain(topic.name, "bold" if topic.children else "")), topic.children)
        return outline

    terminal().print(add(Outline("Topics", guide_style="dim"), _open(settings).topics()))


def _open(settings: Settings) -> "Library":
    from engine.library.library import open_library

    library = open_library(settings)
    if library.is_sample:
        print("These are from the model-written sample, which no clinician has reviewed.", file=sys.stderr)
    return library


def _find(library: "Library", name: str) -> "Tree":
    """By its id, by one that it had before, or by a start of it that no other tree shares."""
    if tree := library.tree(library.tree_now(name) or name):
        return tree
    ids = [listing.id for listing in library.trees()]
    begun = [known for known in ids if known.startswith(name)]
    if len(begun) == 1 and (tree := library.tree(begun[0])):
        return tree
    close = begun[:5] or get_close_matches(name, ids)
    hint = f" Did you mean {' or '.join(close)}?" if close else ""
    raise DecTSupError(f"No tree has the id {name!r}.{hint} `dectsup tree list` shows the ids.")
