import json

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.documents.test_bad_input import check_all

SEEDED = settings(derandomize=True, deadline=None, max_examples=150, database=None)
TAGS = [
    "div",
    "span",
    "p",
    "a",
    "ul",
    "li",
    "table",
    "tr",
    "th",
    "h1",
    "h2",
    "b",
    "sup",
    "sub",
    "aside",
    "summary",
    "o:p",
]
ATTRIBUTES = [
    *("", "hidden", "id=a", "href=#a", "aria-controls=a", "role=tab", "role=row", "role=cell", "role=heading"),
    *(f"class={name}" for name in ("row", "tabs", "box", "title", "name", "footnotes", "sr-only", "x")),
    *(f"style='{style}'" for style in ("color:#fff", "font-family:Symbol", "mso-list:l0 level2", "display:flex")),
    "style='display:grid;grid-template-columns:1fr 1fr'",
]
TEXTS = ["Dose for children:", "5 mg", "Adults", " ", "\x0c", "&#1;", "&#xFFFF;", "&#11;", "<br>", "<img>"]
CSS = [
    *'.x#a{}:;(),>~[]\\"',
    "p",
    "::before",
    ":not(",
    ":nth-child(",
    "@media",
    "content:'\\1'",
    "color:",
    "top:-1e9px",
    "hsl(",
]
MARKDOWN = [
    *"\n\n\n |*>#-$^\\\x0c",
    "\n\n",
    "    ",
    "5",
    "Dose",
    ":::",
    "note",
    "!!! ",
    "|-|-|\n",
    "[^a]",
    "[^a]:",
    "```",
    "<x>",
]


def _element(inside):
    return st.builds(
        lambda tag, attribute, parts: f"<{tag} {attribute}>{''.join(parts)}</{tag}>",
        st.sampled_from(TAGS),
        st.sampled_from(ATTRIBUTES),
        st.lists(inside, max_size=4),
    )


MARKUP = st.lists(st.recursive(st.sampled_from(TEXTS), _element, max_leaves=12), max_size=5).map("".join)
FIELDS = st.sampled_from(["text", "name", "headline", "hasPart", "mainEntityOfPage", "url", "@type", "lastReviewed"])
VALUES = st.recursive(
    st.sampled_from([None, 1, "Question", "<p>5 mg</p>", *TEXTS]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(FIELDS, inner, max_size=4),
)


@SEEDED
@given(MARKUP, st.lists(st.sampled_from(CSS), max_size=20).map("".join))
def test_any_page_is_read_or_refused(body, css):
    check_all("a.html", f"<style>{css}</style>{body}")


@SEEDED
@given(st.lists(st.sampled_from(MARKDOWN), max_size=40).map("".join))
def test_any_markdown_or_text_is_read_or_refused(text):
    check_all("a.md", text)
    check_all("a.txt", text)


@SEEDED
@given(st.dictionaries(FIELDS, VALUES))
def test_any_record_is_read_or_refused(fields):
    check_all("a.json", json.dumps(fields | {"@context": "https://schema.org", "@type": "WebPage"}))
