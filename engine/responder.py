"""What review and evaluation need of an engine. `engine.api.Engine` has it, and offers review in turn."""

from typing import TYPE_CHECKING, Protocol

from engine.answering.reply import Method, Request
from engine.conversation.model import Conversation, Turn
from engine.corrections.model import Corrections
from engine.journal.journal import Journal
from engine.settings import Settings

if TYPE_CHECKING:
    from engine.library.library import Library
    from engine.models.models import Models


class Responder(Protocol):
    settings: Settings

    @property
    def models(self) -> "Models": ...

    @property
    def journal(self) -> Journal: ...

    @property
    def library(self) -> "Library": ...

    @property
    def corrections(self) -> Corrections: ...

    def respond(
        self,
        request: Request,
        conversation: Conversation,
        *,
        method: Method = "lattice",
        clinician_documents: bool | None = None,
        library: "Library | None" = None,
        corrections: Corrections | None = None,
        large_model: bool = True,
    ) -> Turn: ...
