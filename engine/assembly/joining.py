"""Join replies into one, keeping every passage number valid."""

from dataclasses import replace

from engine.answering.reply import Level, Quote, Reply


def at_level(reply: Reply, level: Level) -> Reply:
    return replace(reply, passages=tuple(replace(cited, level=level) for cited in reply.passages))


def joined(reply: Reply, other: Reply) -> Reply:
    """`other`'s answer goes into `also`, and brings its steps and notices. `reply`'s answer is untouched."""
    passages = {(cited.document, cited.start, cited.end): cited for cited in reply.passages}
    numbers = []
    for cited in other.passages:
        place = (cited.document, cited.start, cited.end)
        passages.setdefault(place, cited)
        numbers.append(list(passages).index(place))

    def merged(own: tuple[Quote, ...], added: tuple[Quote, ...]) -> tuple[Quote, ...]:
        shown = {(reply.passages[quote.passage].document, quote.text) for quote in own}
        new = (quote for quote in added if (other.passages[quote.passage].document, quote.text) not in shown)
        return (*own, *(Quote(quote.text, numbers[quote.passage]) for quote in new))

    return replace(
        reply,
        chain=(*reply.chain, *(replace(step, passage=numbers[step.passage]) for step in other.chain)),
        passages=tuple(passages.values()),
        also=merged(reply.also, (Quote(other.answer or "", 0), *other.also)),
        notes=tuple(dict.fromkeys((*reply.notes, *other.notes))),
    )
