"""What the library holds, shown without a question: examples, topics and pictures of trees."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from weakref import WeakKeyDictionary

from bot import wording
from bot.telegram import texts
from bot.telegram.account import consent_choice
from bot.telegram.chat import Chat
from bot.telegram.layout import Line, Section, paragraphs, shorten
from bot.telegram.records import Button, Outgoing, Plan
from engine.answering.reply import Reply, Request, Role
from engine.api import Engine
from engine.conversation.model import Conversation
from engine.lattice.topics import Topic
from engine.library.catalogue import Entry
from engine.library.library import Library
from engine.trees.drawing import draw

EXAMPLES = 3
DOCUMENTS_TRIED = 12
ABOUT_A_MEDICINE = ("What is {} used for?", "What are the side effects of {}?", "How should I take {}?")
ABOUT_A_CONDITION = ("What are the symptoms of {}?", "When should I see a doctor about {}?", "How do I treat {}?")
TOPICS_ON_A_PAGE = 30
GROUPS_ON_A_PAGE = 12


class Examples:
    """Questions that the library answers for a given reader. Each is found by asking it."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._found: WeakKeyDictionary[Library, dict[tuple[Role, bool], dict[str, str]]] = WeakKeyDictionary()

    def of(self, role: Role, cleared: bool) -> dict[str, str]:
        """Each question, with the document that answers it."""
        library = self._engine.library
        found = self._found.setdefault(library, {})
        if (role, cleared) not in found:
            found[role, cleared] = dict(islice(self._search(library, role, cleared), EXAMPLES))
        return found[role, cleared]

    def _search(self, library: Library, role: Role, cleared: bool) -> Iterator[tuple[str, str]]:
        entries = [entry for entry in library.entries if cleared or entry.audience == "everyone"]
        spread = entries[:: max(1, len(entries) // DOCUMENTS_TRIED)][:DOCUMENTS_TRIED]
        untried = [(entry, _questions(library, entry, number)) for number, entry in enumerate(spread)]
        # One question from each document; a library of one or two must then give more.
        for _ in range(EXAMPLES):
            for entry, questions in untried:
                for question in questions:
                    request, afresh = Request(question, role=role), Conversation()
                    reply = self._engine.respond(request, afresh, clinician_documents=cleared, large_model=False).reply
                    if reply.kind == "answer" and not reply.urgent and reply.passages[0].document == entry.id:
                        yield question, entry.id
                        break


def _questions(library: Library, entry: Entry, variety: int) -> Iterator[str]:
    if entry.title.endswith("?"):
        yield entry.title
        return
    compiled = library.compiled(entry.id)
    name = (entry.product.name if entry.product else entry.title).partition(" (")[0]
    first = name.partition(" ")[0]
    proper = re.search(f"[a-z,] {re.escape(first)}", compiled.document.text)
    if first.istitle() and not proper:
        name = name[0].lower() + name[1:]
    dosed = any(path.purpose == "dosage" for path in compiled.paths)
    forms = ABOUT_A_MEDICINE if entry.product or dosed else ABOUT_A_CONDITION
    yield from (forms[(variety + step) % len(forms)].format(name) for step in range(len(forms)))
    yield f"What is {name}?"


def start(chat: Chat, examples: dict[str, str], sources: dict[str, str], *, sample: bool) -> Plan:
    consent_question, consent_buttons = consent_choice(chat)
    emergency = wording.emergency_line(chat.settings.emergency)
    sections = [
        *paragraphs(texts.WELCOME, f"{texts.NOT_A_DOCTOR} {emergency}"),
        *paragraphs(wording.NOTES["sample"] if sample else "", style="i"),
        Section([Line(f"• {question}") for question in examples], texts.EXAMPLES),
        *paragraphs(texts.words_sent_out(chat.settings), consent_question),
    ]
    return chat.say(sections, [*(Button(text, "ask", (text,)) for text in examples), *consent_buttons], sources)


def topics(chat: Chat, library: Library, skip: int = 0, trail: Sequence[str] = ()) -> Plan:
    """One page of the topic at the end of `trail`, which is looked up afresh for this reader."""
    level = library.topics(clinician_documents=chat.cleared)
    for name in trail:
        level = next((topic.children for topic in level if topic.name == name and topic.children), ())
    if trail and not level:
        return chat.decline(texts.SOURCE_CHANGED)
    if sum(len(topic.documents) for topic in level) <= TOPICS_ON_A_PAGE:
        level = tuple(sorted(_leaves(level), key=lambda topic: topic.name.casefold()))
    rest = level[skip:]
    page = rest[: GROUPS_ON_A_PAGE if rest and rest[0].children else TOPICS_ON_A_PAGE]
    if not page:
        return chat.say(paragraphs(texts.NO_TOPICS))
    titles = dict.fromkeys(shorten(topic.name, 100) for topic in page if not topic.children)
    buttons = [
        Button(f"{topic.name} ({len(topic.documents)})", "topic", ("0", *trail, topic.name))
        for topic in page
        if topic.children
    ]
    if len(rest) > len(page):
        buttons.append(Button(texts.MORE, "topic", (str(skip + len(page)), *trail)))
    heading = Line(shorten(" › ".join((texts.TOPICS, *trail)), 200), "b")
    sections = [Section([heading, *(Line(f"• {title}") for title in titles)]), *paragraphs(texts.TOPICS_HINT)]
    return chat.say(sections + paragraphs(wording.NOTES["sample"] if library.is_sample else "", style="i"), buttons)


def _leaves(level: Sequence[Topic]) -> Iterator[Topic]:
    for topic in level:
        yield from _leaves(topic.children) if topic.children else (topic,)


def picture(chat: Chat, engine: Engine, document: str, path_id: str) -> Plan:
    if chat.store.in_crisis(chat.id):  # Any branch of the tree might be a dose.
        return chat.say(
            paragraphs(
                texts.alert(Reply("no_answer", "crisis", role=chat.profile.role), chat.settings.emergency), style="b"
            )
        )
    library = engine.library
    path_id = library.path_now(document, path_id) or path_id
    tree = library.tree_of(document, path_id, clinician_documents=chat.cleared, retired=engine.corrections.retired)
    if tree is None:
        return chat.decline(texts.SOURCE_CHANGED)
    dosing = chat.profile.role == "patient" and any(member.path.purpose == "dosage" for member in tree.members)
    caption = paragraphs(
        texts.TREE_CAPTION,
        wording.NOTES["confirm_dose"] if dosing else "",
        wording.NOTES["sample"] if library.is_sample else "",
    )
    return Plan((Outgoing(chat.say(caption).messages[0].html, photo=draw(tree, "png", taken=path_id)),))
