"""Short messages that lean on the last turn: a reply to our question, or a new value for a measure."""

import re
from collections.abc import Sequence

from engine.case.model import Fact
from engine.concepts.mentions import named_in
from engine.language.quantities import is_plausible, measured, read_quantities
from engine.language.terms import terms

CHOICE = "choice"  # In place of a measure: which worded branch applies. A dimension may follow it.
WHETHER = "whether"  # Or, followed by some words: whether they are true of the person.
SIGNS = "signs"  # Or: which of a list of warning signs applies.
MOST_TERMS = 6
YES_OR_NO = re.compile(r"(?:(?P<yes>yes|yeah|yep|y)|no|nope|n)\W*", re.IGNORECASE)
REVISION = re.compile(r"\b(?:meant?|to|it.?s|it (?:is|was)|now|about|if|actually|oops|sorry),? (?=\d)", re.IGNORECASE)
NUMBER = r"\d+(?:\.\d+)?"
SWAP = re.compile(rf"(?<![\d.])(?P<right>{NUMBER}),? not (?P<wrong>{NUMBER})(?!\.?\d| ?[a-z])", re.IGNORECASE)
QUESTION = re.compile(r"\?|^(?:should|can|could|is it|does|do i|will|would|what|how|why)\b", re.IGNORECASE)
CLAUSE_END = re.compile(r"[,;.] ")
CORRECTION = re.compile(
    r"\b(?:sorry|actually|oops|typo|misread|i mean|(?:i )?meant(?! to\b)|correction|my mistake|(?:was|it) wrong)\b",
    re.IGNORECASE,
)
OTHER_UNIT = re.compile(
    r"(?:^(?=\S+$)|\b(?:that was|that.?s|meant?|it.?s|it was) (?:in )?)([^\W\d]+(?:/\w+)?)", re.IGNORECASE
)


def reply_to(asked: str, text: str) -> Fact | None:
    """The fact that the message gives, if that is all it does. A tap on an option is such a message."""
    if asked.startswith(f"{WHETHER} "):
        said, matter = YES_OR_NO.fullmatch(text), asked.removeprefix(f"{WHETHER} ")
        name = next((mention.concept for mention in named_in(matter)), "")
        return said and Fact(name, f"{matter}: {text}", "present" if said["yes"] else "denied")
    if asked == SIGNS or len(terms(text)) > MOST_TERMS or QUESTION.search(text):
        return None
    if asked.startswith(CHOICE):
        return Fact(next((mention.concept for mention in named_in(text)), ""), text)
    stated = [value for value in read_quantities(text) if value.unit]
    if not stated and (worded := measured(asked, text, "times" if asked == "count" else "")):
        stated = [value for value in read_quantities(worded) if value.unit]
    elif named_in(text):
        return None
    # "7 months" is an age if that was asked, though alone it reads as a duration.
    elif [value.measure for value in stated] == ["duration"] and (worded := measured(asked, text)):
        stated = [value for value in read_quantities(worded) if value.unit]
    is_all = len(stated) == 1 and stated[0].measure == asked and is_plausible(stated[0])
    return Fact(asked, text, value=stated[0]) if is_all else None


def with_measures_named(text: str, facts: Sequence[Fact]) -> str:
    """In "and if it drops to 35?" or "I meant 4 months", the number measures what the one before it did."""
    told = [fact.value for fact in reversed(facts) if fact.value and fact.value.unit]
    if not re.search(r"\d", text) and (unit := OTHER_UNIT.search(text)):
        values = (fact.value for fact in reversed(facts) if fact.value)
        numbers = ((value, re.match(r"[\d.,]+", value.text)) for value in values)
        readings = (measured(value.measure, f"{number[0]} {unit[1]}") for value, number in numbers if number)
        with_unit = (w for w in readings if w and any(v.text.endswith(unit[1]) for v in read_quantities(w)))
        return next((f"sorry, {worded}" for worded in with_unit), text)
    if swap := SWAP.search(text):
        wrong = (value for value in told if swap["wrong"] in re.findall(NUMBER, value.text))
        if worded := next(filter(None, (measured(v.measure, swap["right"], v.unit) for v in wrong)), None):
            return f"sorry, {text[: swap.start()]}{worded}{text[swap.end() :]}"
    corrects = bool(CORRECTION.search(text))
    for cue in reversed(list(REVISION.finditer(text))) if told or corrects else ():
        end = next((stop.start() for stop in CLAUSE_END.finditer(text, cue.end())), len(text))
        before, number = text[: cue.start()], text[cue.end() : end]
        earlier = [*(value for value in reversed(read_quantities(before)) if value.unit), *told]
        already = [value.measure for value in read_quantities(text) if value.unit and number.startswith(value.text)]
        if not already or (corrects and already == ["duration"]):
            readings = (measured(value.measure, number, value.unit) for value in earlier)
            text = text[: cue.end()] + next(filter(None, readings), number) + text[end:]
    return text
