"""A tree of one document, a screenful at a time."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby, islice

from engine.answering.consultation import Consultation
from engine.answering.deciding import Decision
from engine.answering.finding.candidates import Candidate
from engine.answering.finding.sources import Source
from engine.conversation.words import WORDS, TreeWords
from engine.trees.aspects import DOSE, HOW_TO_TAKE, SECTIONS

PAGE_WORDS = 100
NEAR = 6  # Passages apart, so that one citation holds both.
LONGEST_PASSAGE = 110  # Words. A longer one is cut between its statements.
MOST_READ = 60  # Paths, which is more than a page holds.
CHOSEN = 1.0  # The confidence in what the person picked for themselves.


@dataclass(frozen=True)
class Sections:
    consultation: Consultation
    source: Source

    @property
    def words(self) -> dict[str, TreeWords]:
        return WORDS.medicine if self.source.is_medicine else WORDS.illness

    def aspects(self, seen: Collection[str] = ()) -> Iterator[str]:
        """Those with something left to show."""
        held = set(self.source.index.aspects)
        return (name for name in self.words if name in held and (name == DOSE or any(self.tree(name, seen))))

    def branch(self, path: str) -> Candidate | None:
        rows = (row for row, each in enumerate(self.source.compiled.paths) if each.id == path)
        return next(filter(self.consultation.allowed, (Candidate(self.source, row) for row in rows)), None)

    def tree(self, aspect: str, seen: Collection[str] = ()) -> Iterator[Candidate]:
        """The reader's own wording first, and the aspect's own section before what mentions it in passing."""
        paths, is_patient = self.source.compiled.paths, self.consultation.role == "patient"

        def order(row: int) -> tuple[bool, bool]:
            is_own = SECTIONS.get(paths[row].purpose) == (DOSE if aspect == HOW_TO_TAKE else aspect)
            return paths[row].for_patients != is_patient, not is_own

        rows = (row for row, own in enumerate(self.source.index.aspects) if own == aspect)
        return self._readable(sorted(rows, key=order), seen)

    def doses(self) -> list[Candidate]:
        """Those that may be the person's, from the dosing section if there is one."""
        index, allowed = self.source.index, self.consultation.allowed
        rows = (row for row, own in enumerate(index.aspects) if own == DOSE and index.acts[row] in ("dose", "limit"))
        doses = [each for each in (Candidate(self.source, row) for row in rows) if each.gives_dose]
        doses = [each for each in doses if each.path.purpose == "dosage"] or doses
        doses = [each for each in doses if each.act == "dose"] or doses
        # A label's guide for patients leaves the dose to the prescriber.
        doses = [each for each in doses if not each.path.for_patients] or doses
        return [each for each in doses[:MOST_READ] if allowed(each) and not each.is_denied]

    def around(self, statement: Candidate) -> Iterator[Candidate]:
        """Its section, from the start of its passage."""
        first = self.source.index.passage_rows[statement.path.passage][0]
        return self._readable((row for row in self._section(statement) if row >= first), ())

    def after(self, last: Candidate, seen: Collection[str]) -> Iterator[Candidate]:
        """The rest of its section, and then of its tree."""
        paths = self.source.compiled.paths
        # The other items of a list of conditions are other people's cases.
        section = [row for row in self._section(last) if not (last.path.urgency and paths[row].urgency)]
        yield from self._readable(sorted(section, key=lambda row: row < last.row), seen)
        aspect = self.source.index.aspects[last.row]
        if aspect != DOSE and not last.path.urgency:
            own = (each for each in self.tree(aspect, seen) if each.row not in section)
            yield from (each for each in own if each.path.for_patients == last.path.for_patients)

    def page(self, statements: Iterable[Candidate], room: int = PAGE_WORDS) -> Decision | None:
        """Whole passages of one section, for as long as they fit."""
        shown: list[Candidate] = []
        for _, run in groupby(islice(statements, MOST_READ), lambda each: each.path.passage):
            passage = list(run)
            is_full = _length([*shown, *passage]) > room and _length(shown) >= room / 2
            if shown and (is_full or not _goes_on(shown[-1], passage[0])):
                break
            is_long = _length(passage) > LONGEST_PASSAGE
            while is_long and passage[1:] and _length(passage) > room:
                passage.pop()
            shown += passage
        if not shown:
            return None
        reply = self.consultation.decider().answer(shown[0], CHOSEN, beside=shown[1:])
        # A section is shown for everyone, so its conditions are not put as questions.
        chain = tuple(step for step in reply.chain if step.status != "unknown")
        return Decision(replace(reply, chain=chain), shown[0])

    def said_in(self, text: str) -> list[str]:
        """The ids of the paths whose own words stand in a quote."""
        whole = self.source.compiled.document.text
        return [path.id for path in self.source.compiled.paths if path.quote[-1].of(whole) in text]

    def _section(self, statement: Candidate) -> list[int]:
        paths, passages = self.source.compiled.paths, self.source.compiled.passages
        headings = passages[statement.path.passage].headings
        return [row for row, path in enumerate(paths) if passages[path.passage].headings == headings]

    def _readable(self, rows: Iterable[int], seen: Collection[str]) -> Iterator[Candidate]:
        """A dose or a table's cell is only ever reached by a question, which tests whom it is for."""
        for each in (Candidate(self.source, row) for row in rows):
            is_plain = each.path.id not in seen and each.act != "dose" and not each.is_cell
            is_plain = is_plain and not each.words.endswith(":")  # It leads into another section.
            if is_plain and self.consultation.allowed(each) and each.status != "not_met":
                yield each


def _length(statements: Iterable[Candidate]) -> int:
    pieces = {span.of(each.source.compiled.document.text) for each in statements for span in each.path.quote}
    return sum(len(piece.split()) for piece in pieces)


def _goes_on(last: Candidate, following: Candidate) -> bool:
    """It is in the same section, or brings its own heading, as "Don't" does after "Do"."""
    before, own = (last.source.compiled.passages[each.path.passage].headings for each in (last, following))
    is_near = 0 < following.path.passage - last.path.passage <= NEAR
    is_headed = bool(own) and own[:-1] in (before, before[:-1]) and own[-1] in following.words
    return is_near and (before == own or is_headed)
