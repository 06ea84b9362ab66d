"""Mine a document's paths: layout and discourse give each decision its premises."""

import hashlib

from engine.discourse.parser import Parser
from engine.documents.model import Block, Document, Span
from engine.trees.mining import cues
from engine.trees.mining.outline import groups
from engine.trees.mining.passages import passage_branches
from engine.trees.mining.prose import Prose
from engine.trees.model import Passage, Path, Premise

SHORT_HEADING = 70
REPORTS = ("studies", "side_effect")


def mine(document: Document, parser: Parser) -> tuple[tuple[Passage, ...], tuple[Path, ...]]:
    text = document.text
    prose = Prose(text, (span for block in document.blocks for span in _parsed_spans(block)), parser)
    is_prescribing = _is_prescribing(document)
    passages: list[Passage] = []
    paths: dict[str, Path] = {}
    choices: dict[Span, int] = {}
    for group in groups(document):
        names = [heading.span.of(text) for heading in group.headings]
        kinds = [_kind(heading, text) for heading in group.headings]
        purpose = cues.purpose_of([document.title.partition(":")[2], *kinds] if ":" in document.title else kinds)
        for_patients = not is_prescribing or any(cues.PATIENT_SECTION.search(kind) for kind in kinds)
        headings = [_heading_premise(prose, heading) for heading in group.headings]
        for branch in passage_branches(prose, group, by_row=purpose in REPORTS):
            outer = [premise for premise in headings if premise.node.span not in branch.quote]
            shown = [p.node.span for p in outer[-1:] if p.relation == "condition" and len(p.node.text) < SHORT_HEADING]
            words = "\n".join((document.id, *names, *(span.of(text) for span in branch.quote)))
            path = Path(
                id=hashlib.sha256(words.encode(errors="replace")).hexdigest()[:16],
                document=document.id,
                passage=len(passages),
                premises=(*outer, *branch.premises),
                decision=branch.decision,
                quote=tuple(dict.fromkeys(branch.quote)),
                context=(*shown, *branch.context),
                choice=choices.setdefault(branch.choice, len(choices)) if branch.choice else -1,
                needs=branch.needs,
                urgency=cues.urgency_of(" ".join(span.of(text) for span in branch.quote)),
                purpose=purpose,
                for_patients=for_patients,
                phrases=branch.phrases,
            )
            paths.setdefault(path.id, path)
        start = group.headings[-1].span.start if group.opens_section else group.span.start
        passages.append(Passage(Span(start, group.span.end), tuple(names), group.blocks[0].page))
    return tuple(passages), tuple(paths.values())


def _parsed_spans(block: Block) -> list[Span]:
    if block.table is None:
        return [block.span]
    caption = [block.table.caption] if block.table.caption else []
    return [*caption, *(cell.span for cell in block.table.cells), *(note.span for note in block.table.footnotes)]


def _kind(heading: Block, text: str) -> str:
    words = heading.span.of(text)
    says_more = heading.section_type and (
        cues.PATIENT_SECTION.search(heading.section_type) or not cues.purpose_of([words])
    )
    return f"{words} {heading.section_type}" if says_more else words


def _is_prescribing(document: Document) -> bool:
    if document.product:
        return document.product.prescription
    headings = (block.span.of(document.text) for block in document.blocks if block.kind == "heading")
    return any(map(cues.PRESCRIBING_SECTION.search, (document.title, *headings)))


def _heading_premise(prose: Prose, heading: Block) -> Premise:
    node = prose.node(heading.span)
    if cues.urgency_of(node.text) and not cues.CONDITIONAL_HEADING.search(node.text):
        return Premise(node, "topic", "heading")
    return prose.premise(node, "condition" if cues.CONDITIONAL_HEADING.search(node.text) else "topic", "heading")
