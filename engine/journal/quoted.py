"""Which branches a reply quotes."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from engine.answering.reply import Citation, Quote, Reply
from engine.conversation.model import Quoted

if TYPE_CHECKING:
    from engine.library.library import Library


def branches_quoted(reply: Reply, library: "Library") -> tuple[Quoted, ...]:
    """The path taken, and then those in the rest of the answer, the excerpts and the cautions."""
    taken = [Quoted(reply.passages[0].document, reply.path)] if reply.path and reply.passages else []
    answer = [Quote(reply.answer, 0)] if reply.answer else []
    others = branches_in((*answer, *reply.also, *reply.excerpts, *reply.cautions), reply, library)
    return tuple(dict.fromkeys((*taken, *others)))


def branches_in(quotes: Iterable[Quote], reply: Reply, library: "Library") -> Iterator[Quoted]:
    for quote in quotes:
        if is_there(cited := reply.passages[quote.passage], library):
            compiled = library.compiled(cited.document)
            inside = (path for path in compiled.paths if cited.start <= path.quote[-1].start < cited.end)
            for path in inside:
                if all(span.of(compiled.document.text) in quote.text for span in path.quote):
                    yield Quoted(cited.document, path.id)


def is_there(cited: Citation, library: "Library") -> bool:
    if not library.is_compiled(cited.document):
        return False
    return library.compiled(cited.document).document.text[cited.start : cited.end] == cited.text
