"""What the words of each path say. A long label takes most of a second to read, so that is done on import."""

import zlib
from collections.abc import Callable, Sequence
from functools import cache

import msgspec
import numpy as np

from engine.concepts.mentions import named_in
from engine.concepts.vocabulary import concept
from engine.language.abbreviations import abbreviations, spelt_out
from engine.language.terms import terms
from engine.library.compiled import Compiled, heading_of
from engine.library.traits import traits_of
from engine.trees.acts import Act, act_of
from engine.trees.aspects import DOSE, aspects_of
from engine.trees.dimensions import choices_of
from engine.trees.model import Path

USES = frozenset(terms("reduce reduction treat treatment prevent prophylaxis relief management"))
PlacedChoice = tuple[str, frozenset[str], int | None]  # A Choice, with its premise's place in the path.


class PathReading(msgspec.Struct, frozen=True, array_like=True):
    terms: tuple[str, ...]
    named: dict[str, str]  # Its words for each concept that it names.
    act: Act
    aspect: str  # The tree that it is walked in.
    traits: bytes  # As little-endian float32.


class Reading(msgspec.Struct, frozen=True):
    abbreviations: dict[str, str]
    subjects: frozenset[str]  # The concepts of its title.
    indications: frozenset[str]  # The concepts that its medicine is said to be for.
    premise_terms: dict[str, list[str]]  # By the premise's text.
    paths: list[PathReading]
    choices: list[tuple[PlacedChoice, ...]]  # For each path.


def reading_of(compiled: Compiled) -> Reading:
    document, text = compiled.document, compiled.document.text
    meanings = abbreviations(text)
    terms_in = cache(lambda piece: terms(spelt_out(piece, meanings)))
    paths = [_read(compiled, path, terms_in) for path in compiled.paths]
    subjects = frozenset(mention.concept for mention in named_in(document.title))
    indications = _indications(compiled.paths, paths)
    is_of_a_medicine = bool(document.product) or any(concept(name).ingredients for name in subjects)
    above = {upper for name in subjects for upper in concept(name).above}
    return Reading(
        meanings,
        subjects,
        indications,
        {premise.node.text: terms_in(premise.node.text) for path in compiled.paths for premise in path.premises},
        paths,
        [_choices(path, text, above, indications if is_of_a_medicine else None) for path in compiled.paths],
    )


def packed(reading: Reading) -> bytes:
    return zlib.compress(msgspec.msgpack.encode(reading))


def unpacked(stored: bytes) -> Reading:
    return msgspec.msgpack.decode(zlib.decompress(stored), type=Reading)


def _read(compiled: Compiled, path: Path, terms_in: Callable[[str], list[str]]) -> PathReading:
    text, passage = compiled.document.text, compiled.passages[path.passage]
    captions = (premise.node.span for premise in path.premises if premise.origin == "lead_in")
    pieces = (heading_of(passage), *(span.of(text) for span in (*captions, *path.quote)))
    act = act_of(path, text, passage)
    aspects = aspects_of(path, act, text)
    return PathReading(
        tuple(dict.fromkeys(term for piece in pieces for term in terms_in(piece))),
        {each.concept: piece[each.start : each.end] for piece in pieces for each in named_in(piece)},
        act,
        DOSE if DOSE in aspects else aspects[0],
        np.array([*traits_of(path, act, text)], "<f4").tobytes(),
    )


def _indications(paths: Sequence[Path], readings: Sequence[PathReading]) -> frozenset[str]:
    stated = (read for path, read in zip(paths, readings, strict=True) if path.purpose == "indication")
    # "To reduce the risk of stroke" and "for severe pain" only sound like warnings.
    uses = (read for read in stated if read.act == "inform" or (read.act == "warn" and not USES.isdisjoint(read.terms)))
    return frozenset(name for read in uses for name in read.named)


def _choices(path: Path, text: str, subjects: set[str], indications: frozenset[str] | None) -> tuple[PlacedChoice, ...]:
    found = choices_of(path, path.quote[-1].of(text), subjects, indications)
    return tuple(
        (each.dimension, each.values, path.premises.index(each.premise) if each.premise else None) for each in found
    )
