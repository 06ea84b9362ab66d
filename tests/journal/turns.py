from engine.answering.reply import Citation, Reply, Step
from engine.conversation.model import Considered, Conversation, Turn


def turn(question="cough for a month", *, document="cough", path="p1", kind="answer", gap=None, **fields):
    fields = {"confidence": 0.9, **fields}
    if kind == "answer":
        text = "See a GP if the cough lasts more than 3 weeks"
        fields |= {
            "answer": text,
            "chain": (
                Step("premise", "more than 3 weeks", 0, "condition", "met", question),
                Step("decision", "See a GP", 0),
            ),
            "passages": (Citation(document, document.title(), "Getting help", text, 0, len(text)),),
            "path": path,
        }
    considered = (Considered(document, path, 0.9),)
    return Turn(Reply(kind, **fields), Conversation((question,)), question, (f"fact of {question}",), considered, gap)


def record(journal, made=None, **options):
    return journal.record(made or turn(), **{"channel": "test", "keep_text": True, "milliseconds": 10, **options})
