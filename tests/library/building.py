"""Small libraries without models: a line "PREMISE: DECISION" is a chain, and a word's vector comes from its hash."""

import re
import zlib

import numpy as np

from engine.documents.model import Block, Document, Span
from engine.language.ranges import Range
from engine.language.terms import terms
from engine.library import recipes
from engine.library.compiled import Compiled
from engine.library.folder import Folder
from engine.library.importing import add_documents
from engine.library.library import open_library
from engine.library.upgrading import upgrade_with
from engine.library.workers import Workers
from engine.trees.model import Node, Passage, Path, Premise


def document(id, *lines, title=None, **fields):
    text = "\n".join(lines)
    blocks = tuple(Block("paragraph", Span(*line.span())) for line in re.finditer(".+", text))
    return Document(id, title or id.capitalize(), text, blocks, **{"origin": f"test:{id}", **fields})


def embed(text):
    vector = sum(
        (np.random.default_rng(zlib.crc32(term.encode())).normal(size=384) for term in terms(text)), np.full(384, 1e-6)
    )
    return (vector / np.linalg.norm(vector)).astype(np.float32)


def node(text, start, end):
    """The first word that is not "no" is the entity, and the next its attribute."""
    words = text[start:end].lower().split()
    entity, attribute, *_ = [word for word in words if word != "no"] + ["", ""]
    return Node(Span(start, end), text[start:end], entity, attribute, negated="no" in words)


def premise(text, start, end):
    bounds = re.search(r"(\d*)\.\.(\d*)", text[start:end])
    ranges = (Range("weight", *(float(bound) if bound else None for bound in bounds.groups())),) if bounds else ()
    return Premise(node(text, start, end), "condition", "clause", ranges=ranges)


def compile(source):
    text, passages, paths, headings = source.text, [], [], ()
    for block in source.blocks:
        line = block.span.of(text)
        if line.startswith("# "):
            headings = (line[2:],)
            continue
        spans = [(block.span.start + m.start(), block.span.start + m.end()) for m in re.finditer("[^: ][^:]*", line)]
        premises = tuple(premise(text, *span) for span in spans[:-1])
        paths.append(
            Path(f"{source.id}/{line}", source.id, len(passages), premises, node(text, *spans[-1]), (block.span,))
        )
        passages.append(Passage(block.span, headings))
    vectors = np.array([embed(passage.span.of(text)) for passage in passages], np.float32).reshape(-1, 384)
    return Compiled(source, tuple(passages), tuple(paths), (source.title,), embed(source.title)[None], vectors)


def add(settings, *documents, **options):
    return add_documents(settings, documents, **{"compile": compile, **options})


def library_of(settings, *documents, **options):
    add(settings, *documents, **options)
    return open_library(settings)


def new_version(patch, *, trees_only=False):
    """From now on the code is another than that which made the library."""
    before = recipes.recipe
    changed = (recipes.PLANTER_FILES,) if trees_only else (recipes.PLANTER_FILES, recipes.COMPILER_FILES)
    patch.setattr(recipes, "recipe", lambda patterns: before(patterns) + "+" * (patterns in changed))


def upgraded(settings, compile=compile):
    return upgrade_with(Workers(Folder.of(settings), settings.models.folder, compile))
