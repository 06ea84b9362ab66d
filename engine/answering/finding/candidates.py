"""One path of a document, as it stands towards one question."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import cast

from engine.answering.finding.sources import Source
from engine.answering.reply import Status
from engine.answering.walking.examiner import GENERIC
from engine.concepts.vocabulary import ALLERGIES
from engine.language.abbreviations import SHORT_FORM, spelt_out
from engine.language.doses import gives_dose
from engine.language.quantities import read_premise
from engine.language.terms import terms
from engine.library.compiled import SECTION_NUMBER
from engine.question.question import DECIDING
from engine.question.switching import goes_the_other_way
from engine.trees.acts import Act
from engine.trees.cells import is_cell
from engine.trees.dimensions import Choice
from engine.trees.model import Path, Premise
from engine.trees.verdicts import Verdict, both, check, check_path, rules_out

NEARBY = 12  # Paths on either side.
CROSS_REFERENCE = re.compile(r" ?(?:\[see [^\]]*\]|\(\d+(?:\.\d+)?(?:, ?\d+(?:\.\d+)?)*\))", re.I)

_gives_dose = lru_cache(16_384)(gives_dose)


@dataclass(frozen=True, eq=False)
class Candidate:
    source: Source
    row: int

    @cached_property
    def path(self) -> Path:
        return self.source.compiled.paths[self.row]

    @cached_property
    def words(self) -> str:
        return " ".join(" ".join(span.of(self.source.compiled.document.text) for span in self.path.quote).split())

    @property
    def last_piece(self) -> str:
        return self.path.quote[-1].of(self.source.compiled.document.text)

    @cached_property
    def described(self) -> str:
        """The whole path as the ranking model reads it."""
        compiled = self.source.compiled
        headings = [SECTION_NUMBER.sub("", each) for each in compiled.passages[self.path.passage].headings[-3:]]
        product = compiled.document.product
        subject = " ".join(product.ingredients or (product.name,)) if product else compiled.document.title
        outer = [part for part in dict.fromkeys(headings) if part.rstrip(":") not in self.words and part != subject]
        labels = [p.node.text for p in self.path.premises if p.origin == "lead_in" and p.node.text not in self.words]
        place = " ".join(": ".join(outer).split()[-18:] + " ".join(labels[-1:]).split()[:10])
        said = spelt_out(CROSS_REFERENCE.sub("", self.words), self.source.index.abbreviations)
        if len(SHORT_FORM.findall(place)) < 3:
            place = spelt_out(place, self.source.index.abbreviations)
        return f"{self._numbers_mark}{subject}: {self._with_facts(f'{place}. {said}')}"

    def _with_facts(self, text: str) -> str:
        """The model does not know that Zestril is an ACE inhibitor, so the person's word stands beside the path's."""
        question, met = self.source.question, self.source.met
        for name, wording in self.source.index.named[self.row].items():
            fact = met[name].fact if name in met else None
            if (
                fact
                and not (name in ALLERGIES and f"{wording} to " in text and fact.status != "allergy")
                and fact.weight >= DECIDING
                and fact.words in " ".join(question.said)
                and wording not in question.gist
            ):
                own = fact.words if fact.value else fact.concept.replace("/", " ")
                text = text if own.lower() in text.lower() else text.replace(wording, f"{wording} {own}", 1)
        return text

    @property
    def act(self) -> Act:
        return cast(Act, str(self.source.index.acts[self.row]))

    @property
    def _numbers_mark(self) -> str:
        """The model cannot compare numbers, so it is told how they came out."""
        tested = {verdict.status for premise, verdict in self.verdicts if any(r.unit for r in premise.ranges)}
        quantities = self.source.examiner.quantities
        stated = {check([bounds], quantities).status for bounds in read_premise(self.words) if bounds.unit}
        if not tested:
            return "near. " if "met" in stated else "far. " if "not_met" in stated else ""
        if self._fails_by_numbers or tested == {"not_met"}:
            return "false. "
        return "true. " if "met" in tested else "unknown. "

    @cached_property
    def conditions(self) -> list[Premise]:
        return [premise for premise in self.path.premises if premise.relation == "condition"]

    @cached_property
    def verdicts(self) -> list[tuple[Premise, Verdict]]:
        return check_path(self.path, self.source.examiner.by_numbers)

    @cached_property
    def open_conditions(self) -> list[Premise]:
        """Less those whose rival in the same sentence is met, as "in adults" is beside "in children"."""
        tested = [premise for premise, _ in self.verdicts]
        return [premise for premise in self.conditions if not premise.ranges or premise in tested]

    def subject_of(self, premise: Premise) -> set[str]:
        """What a premise tests: its measures, or else its words."""
        worded = set(terms(premise.node.text)) - self.source.index.title - GENERIC
        return {bounds.measure for bounds in premise.ranges} or worded

    @property
    def gives_dose(self) -> bool:
        return _gives_dose(self.words)

    @property
    def is_cell(self) -> bool:
        return is_cell(self.path)

    @cached_property
    def choices(self) -> list[tuple[Choice, Verdict]]:
        index, examiner = self.source.index, self.source.examiner
        by_numbers = {premise for premise, verdict in self.verdicts if verdict.status != "unknown"}
        worded = (choice for choice in index.choices(self.row) if choice.premise not in by_numbers)
        return [(choice, examiner.chosen(choice, index.aspects[self.row])) for choice in worded]

    def verdict(self, premise: Premise) -> Verdict:
        """By numbers, by its typed tests, or by the person's own words."""
        typed = [verdict for choice, verdict in self.choices if choice.premise == premise and verdict.is_decided]
        plain = self.source.examiner.plainly(premise) if premise.relation == "condition" else Verdict("unknown")
        failed = (verdict for verdict in typed if verdict.firm and self.is_acted_on)
        met = (verdict for verdict in typed if verdict.status == "met" and not premise.ranges and self.is_acted_on)
        return next(failed, plain if plain.is_decided else next(met, plain))

    @property
    def is_acted_on(self) -> bool:
        return self.gives_dose or self.is_cell

    @cached_property
    def status(self) -> Status:
        """Of its innermost condition, unless an outer one fails. "At least two of" counts its items."""
        if self.path.needs > 1:
            items = [other.verdict(other.conditions[-1]).status for other in self.siblings()]
            may_hold = len(items) - items.count("not_met") >= self.path.needs
            return "met" if items.count("met") >= self.path.needs else "unknown" if may_hold else "not_met"
        statuses = [self.verdict(premise).status for premise in self.open_conditions]
        return "not_met" if self.ruled_out or "not_met" in statuses else both(statuses[-1:])

    @cached_property
    def ruled_out(self) -> bool:
        """It is for someone else, or for another medicine, illness, route or severity."""
        is_out_of_scope = self.is_acted_on and self.source.examiner.scope.firm
        is_for_another = self.is_acted_on and any(verdict.firm for _, verdict in self.choices)
        is_for_another |= self.is_acted_on and any(map(self.source.examiner.excluded_by, self.conditions))
        is_for_another |= " from " in self.words and goes_the_other_way(self.words, self.source.question)
        return self._fails_by_numbers or is_out_of_scope or is_for_another or self._is_another_ages_dose

    @property
    def _is_another_ages_dose(self) -> bool:
        """It stands under "Adults" and they are a child, or the reverse, however loosely their age was told."""
        whom = (p for p in self.open_conditions if p.origin != "clause" and any(r.measure == "age" for r in p.ranges))
        return self.gives_dose and any(self.verdict(premise).status == "not_met" for premise in whom)

    @cached_property
    def is_denied(self) -> bool:
        """It would act on a condition that the person says is not so. That is no reason to hide it as a caution."""
        if self.ruled_out or not (self.conditions and (self.path.urgency or self.gives_dose or self.act == "forbid")):
            return self.ruled_out
        if self.path.needs > 1:
            return self.status == "not_met" and not self.is_checklist
        innermost = self.conditions[-1]
        is_tested = innermost in self.open_conditions and not innermost.exception
        return is_tested and not innermost.ranges and self.verdict(innermost).status == "not_met"

    @property
    def is_checklist(self) -> bool:
        """ "Only if all of these" answers someone who fails one of them too."""
        return self.path.needs == len(self.siblings()) > 1 and not self.gives_dose

    @cached_property
    def _fails_by_numbers(self) -> bool:
        """A limit such as "not for children under 6" may still answer someone of 10. A dose or a referral may not."""
        acts = self.gives_dose or self.path.urgency > 0
        return self.path.needs == 1 and any(
            rules_out(self.path, self.words, premise, verdict) and (acts or premise.origin != "clause")
            for premise, verdict in self.verdicts
        )

    def beside(self) -> Iterator["Candidate"]:
        """The other paths of its section, nearest first."""
        paths, passages = self.source.compiled.paths, self.source.compiled.passages
        rows = range(max(0, self.row - NEARBY), min(len(paths), self.row + NEARBY + 1))
        for row in sorted(rows, key=lambda row: abs(row - self.row))[1:]:
            if passages[paths[row].passage].headings == passages[self.path.passage].headings:
                yield Candidate(self.source, row)

    def siblings(self) -> list["Candidate"]:
        return [Candidate(self.source, row) for row in self.source.index.siblings.get(self.path.choice, ())]
