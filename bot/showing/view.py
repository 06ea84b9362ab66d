"""What is shown of a reply, and in which part. Each front end draws this in its own way."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from textwrap import shorten
from typing import TYPE_CHECKING

from bot import wording
from bot.showing.lines import BULLETS, QuoteLine, Setter
from bot.showing.pieces import GAP
from bot.showing.sources import Source, document_of, sources_of
from engine.answering.reply import Quote, Reply, Step
from engine.language.doses import gives_dose
from engine.trees.acts import CUES

if TYPE_CHECKING:
    from engine.library.library import Library

MOST_HEADINGS = 2
LONGEST_PASSAGE, LONGEST_FACT = 3600, 200  # Characters.


@dataclass(frozen=True)
class Quoted:
    lines: tuple[QuoteLine, ...]
    under: str = ""  # The headings over it, where they tell it from its neighbours.
    aside: str = ""  # What the person said, and the document if it is not the subject's.

    def __str__(self) -> str:
        return "\n".join(map(str, self.lines))


@dataclass(frozen=True)
class View:
    subject: str = ""
    under: str = ""
    met: Sequence[Quoted] = ()  # Cautions that the person meets.
    answer: Quoted | None = None
    branches: Sequence[Quoted] = ()  # Rivals, of which none may look like the answer.
    signs: Sequence[Quoted] = ()  # The lists that a guided walk asks about.
    chain: Sequence[QuoteLine] = ()  # Every step, for someone who asked why.
    also: Sequence[Quoted] = ()
    limits: Sequence[Quoted] = ()
    because: Sequence[QuoteLine] = ()
    likely: Sequence[Quoted] = ()  # Cautions that the person may meet.
    cautions: Sequence[Quoted] = ()  # The rest, which may be folded.
    sources: Sequence[Source] = ()
    passage: Quoted | None = None  # The answer's, if it says more.


def view_of(reply: Reply, library: "Library | None" = None) -> View:
    """Without the library, lists are guessed from the passage's lines, and cells go without labels."""
    is_held = reply.urgent and reply.role == "patient" and reply.kind == "no_answer" and not reply.excerpts
    if is_held:  # Under the notice, what only may apply would distract from it.
        reply = replace(reply, cautions=tuple(wording.met_cautions(reply)))
    return _Viewer(reply, library).view() if reply.passages and (reply.cautions or not is_held) else View()


class _Viewer:
    def __init__(self, reply: Reply, library: "Library | None") -> None:
        self._reply, self._library = reply, library
        self._setter = cache(
            lambda number: Setter(reply.passages[number], document_of(reply.passages[number], library))
        )

    def view(self) -> View:
        reply = self._reply
        own = (Quote(reply.answer, 0),) if reply.answer else ()
        rivals = reply.excerpts or ((*own, *reply.also) if "side_by_side" in reply.notes else ())
        shown = (*own, *reply.also, *reply.excerpts)
        is_dosing = "confirm_dose" in reply.notes or any(gives_dose(q.text) or _is_limit(q) for q in shown)
        signs = reply.follow_up.quotes if reply.follow_up else ()
        others = [quote for quote in wording.other_cautions(reply) if quote not in signs]
        limits = [quote for quote in others if _is_limit(quote) and (is_dosing or gives_dose(quote.text))]
        view = View(
            subject=reply.passages[0].title,
            met=[*map(self._quoted, wording.met_cautions(reply))],
            signs=[*map(self._quoted, signs)],
            limits=[self._placed(quote, None if rivals else next(iter(own), None)) for quote in limits],
            likely=[self._quoted(quote) for quote in others if quote.likely and quote not in limits],
            cautions=[self._quoted(quote) for quote in others if not quote.likely and quote not in limits],
            sources=sources_of(reply, self._library),
        )
        if rivals:
            return self._with_branches(view, rivals)
        view = replace(view, also=[self._placed(quote, *own) for quote in reply.also])
        view = self._with_answer(view, own[0]) if own else view
        if "why" in reply.notes:
            return replace(view, under="", answer=None, because=(), chain=self._chain())
        return view

    def _chain(self) -> list[QuoteLine]:
        texts = ((step, self._setter(step.passage).references.heading(step.text)) for step in self._reply.chain)
        return [QuoteLine(" ".join(text.split()), mark=wording.mark(s), aside=self._aside(s)) for s, text in texts]

    def _aside(self, step: Step, *, is_repeated: bool = False) -> str:
        points = wording.points(step, self._reply.chain)
        is_said = is_repeated or points.startswith(wording.TOTAL)  # Its items stand with their own words.
        said = "" if is_said else shorten(wording.fact(step, self._reply.known), LONGEST_FACT, placeholder="…")
        return "; ".join(filter(None, (points, said)))

    def _quoted(self, quote: Quote) -> Quoted:
        cited, own = self._reply.passages[quote.passage], self._reply.passages[0]
        title = cited.title if cited.document != own.document else ""
        aside = "; ".join(filter(None, (wording.fact(quote, self._reply.known), title)))
        return Quoted(tuple(self._setter(quote.passage).quote(quote.text)), aside=aside)

    def _placed(self, quote: Quote, beside: Quote | None = None) -> Quoted:
        """With its headings unless they are those of `beside`, so that a child's limit is not read as an adult's."""
        over = [self._setter(each.passage).headings_over(each.text) for each in (quote, beside) if each]
        return replace(self._quoted(quote), under="" if over[1:] == over[:1] else self._under(quote))

    def _under(self, quote: Quote, captions: Sequence[str] = (), shown: Sequence[str] = ()) -> str:
        """The nearest headings that are not `shown` already."""
        setter = self._setter(quote.passage)
        headings = setter.headings_over(quote.text)
        if len(headings) > 1 and headings[0].isupper() and headings[0][0].isdigit():
            headings = headings[1:]  # A label's chapter says nothing that its section does not.
        said = {*quote.text.split(GAP), *shown, self._reply.passages[quote.passage].title}
        names = (*headings[-MOST_HEADINGS:], *captions)
        kept = (setter.references.heading(name) for name in names if name not in said)
        return " › ".join(dict.fromkeys(" ".join(name.split()) for name in kept if name))

    def _with_branches(self, view: View, rivals: Sequence[Quote]) -> View:
        met = {quote.text for quote in wording.met_cautions(self._reply)}
        rivals = [quote for quote in rivals if quote.text not in met or gives_dose(quote.text)] or rivals
        branches = _gathered([*map(self._placed, rivals)])
        if not any(gives_dose(quote.text) for quote in rivals):
            branches = _by_heading(branches)
        if len({branch.under for branch in branches}) > 1:
            return replace(view, branches=branches)
        return replace(view, under=branches[0].under, branches=[replace(branch, under="") for branch in branches])

    def _with_answer(self, view: View, quote: Quote) -> View:
        setter, lines, because = self._setter(0), list(self._quoted(quote).lines), list[QuoteLine]()
        passage = Quoted(tuple(setter.passage()) if len(self._reply.passages[0].text) <= LONGEST_PASSAGE else ())
        says_more = any(line not in lines and line.kind != "heading" for line in passage.lines)
        tested = list(self._tested(quote.text))
        for step, fact in tested:
            text = self._setter(step.passage).references.heading(" ".join(step.text.split()))
            own = next((n for n, line in enumerate(lines) if _same(line.text, text) and not line.mark), None)
            if own is not None:
                lines[own] = replace(lines[own], mark=wording.mark(step), aside=fact)
            elif not any(line.text == text for line in because):
                because.append(QuoteLine(text, mark=wording.mark(step), aside=fact))
        captions = [
            step.text
            for step in self._reply.chain
            if step.role == "premise" and not step.status and step.text not in quote.text
            if step.text not in self._reply.passages[step.passage].section
        ]
        # An untested heading such as "See a doctor if:" leads into other text, but "Children:" governs a dose.
        lead_ins = [h for h in setter.headings_over(quote.text) if h.endswith(":") and not gives_dose(quote.text)]
        return replace(
            view,
            under=self._under(quote, captions, [*lead_ins, *(step.text for step, _ in tested)]),
            answer=Quoted(tuple(lines)),
            because=because,
            passage=passage if says_more else None,
        )

    def _tested(self, answer: str) -> Iterator[tuple[Step, str]]:
        """With nothing decided, an unknown premise that the answer states needs no second showing."""
        steps = [step for step in self._reply.chain if step.status]
        is_decided, said = any(step.status != "unknown" for step in steps), None
        for step in steps:
            if is_decided or step.text not in answer:
                yield step, self._aside(step, is_repeated=step.fact == said)
                said = step.fact


def _is_limit(quote: Quote) -> bool:
    return bool(CUES["limit"].search(quote.text))


def _same(line: str, premise: str) -> bool:
    return line.rstrip(".,;:").split() == premise.rstrip(".,;:").split()


def _by_heading(branches: Sequence[Quoted]) -> list[Quoted]:
    """Plain sentences of one section stand together, and none twice."""
    together: dict[object, Quoted] = {}
    texts = [str(branch) for branch in branches]
    for number, branch in enumerate(branches):
        if texts[number] in texts[:number] or any(text.startswith(f"{texts[number]} ") for text in texts):
            continue
        key = branch.under if all(line.kind == "paragraph" for line in branch.lines) else branch
        lines = (*together[key].lines, *branch.lines) if key in together else branch.lines
        together[key] = replace(branch, lines=tuple(dict.fromkeys(lines)))
    return list(together.values())


def _gathered(branches: Sequence[Quoted]) -> list[Quoted]:
    """Items of one list share its lead-in again, and cells of one row its header."""
    gathered: dict[Quoted, Quoted] = {}
    for branch in dict.fromkeys(branches):
        lead, last = branch.lines[:-1], branch.lines[-1:]
        is_item = lead and last[0].bullet == BULLETS[0] and not any(line.bullet for line in lead)
        is_listed = is_item or (lead and last[0].label and lead[-1].label)
        key = replace(branch, lines=lead) if is_listed else branch
        if key not in gathered:
            gathered[key] = branch
        elif is_listed and not is_item and any(line.label == last[0].label for line in gathered[key].lines):
            gathered[branch] = branch  # Two values under one header are rivals.
        elif is_listed:
            gathered[key] = replace(branch, lines=(*gathered[key].lines, *last))
    return list(gathered.values())
