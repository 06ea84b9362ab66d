# The fields' types are added from engine/answering/reply.py.
openapi: 3.1.0
info:
  title: DecTSup API
  version: "1"
  description: >-
    Answers a medical question by quoting the branch of a library document that applies. The request and the reply are
    those of dectsup ask --jsonl.
security:
  - bearer: []
  - header: []
paths:
  /v1/ask:
    post:
      operationId: ask
      summary: Answer a question
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Request" }
            example: { text: "I have had a cough for a month. What should I do?" }
      responses:
        "200":
          description: A reply. It may be a question back, an excerpt, or a refusal.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Reply" }
        "400":
          description: The request cannot be read, or its text is empty.
          content: &error
            application/json:
              schema: { $ref: "#/components/schemas/Error" }
        "401": { description: The API key is missing or wrong., content: *error }
        "413": { description: The request is over a megabyte., content: *error }
        "503": { description: "It cannot answer now, as when Redis is down. Show the message: any urgent notice opens it.", content: *error }
components:
  securitySchemes:
    bearer: { type: http, scheme: bearer }
    header: { type: apiKey, in: header, name: X-API-Key }
  schemas:
    Request:
      required: [text]
      properties:
        text: { description: "The question, or the answer to a follow-up." }
        chat: { description: The same value continues a conversation. Give each person their own. }
        role: { description: Who is asking. }
    Reply:
      properties:
        kind: { description: "The outcome. An excerpt is a no_answer whose reason is unsure." }
        urgent: { description: "Set whatever the kind. Its notice is the first of notices, and must be shown first." }
        raised_by: { description: The person's own words that raised an emergency. }
        reminder: { description: "The emergency was raised earlier in this chat, so its notice is one line." }
        role: { description: Whom the notices are worded for. }
        notices:
          type: array
          items: { type: string }
          description: "Fixed text that a client must show: the urgent notice, why there is no answer, any notes, and any review date that has passed."
        answer: { description: "Verbatim pieces of the branch that applies, joined by “ … ”." }
        chain: { description: "The premises, each with its status, and the decision." }
        passages: { description: "The answer's or the excerpt's own passage first, then those behind the chain and the cautions." }
        cautions: { description: "Reasons to get help, contraindications and limits, with any kind. Those that are met come first." }
        also: { description: "More of the answer: other branches, or a second source." }
        follow_up: { description: A question about one missing fact. It may accompany an answer. }
        confidence: { description: From 0 to 1. }
        notes: { description: The codes of the notes among notices. }
        reason: { description: Why there is no answer. }
        topics: { description: "With no answer, the nearest titles in the library." }
        path: { description: The id of the path taken. }
        offers: { description: "Ways to go on, to show as buttons." }
        known: { description: "Facts that the person told, which the reply says back." }
        excerpts:
          description: >-
            With the reason unsure, up to six branches of one document that may hold the answer, each with its premises,
            likeliest first. None is known to apply: show all of them under the notices, or none, and never one as the answer.
    Step:
      properties:
        role: { description: Its place in the chain. }
        text: { description: The source's words. }
        passage: &index { description: An index into passages. }
        relation: { description: How a premise bears on the decision. }
        status: { description: Whether the person meets the premise. }
        fact: { description: The person's words that settled it. }
        modality: { description: "A word that weakens the step, such as “may”." }
        points: { description: "Of a score: an item's points, or the total on the premise that tests it." }
    Offer:
      properties:
        text: { description: "The button's label. To take the offer, send it as the next text of the same chat." }
        action: { description: What it does. }
        document: { description: The id of the document that it leads to. }
        target: { description: "The path, aspect or level of care that it leads to." }
    Known:
      properties:
        person: { description: Whose fact it is. }
        words: { description: The person's own words. }
        status: { description: "Whether it holds, was denied, or is past." }
        measure: { description: "What a value is of, unless the words say." }
        is_new: { description: This message told it. }
    Citation:
      properties:
        document: { description: The document's id. }
        title: { description: "For a medicine: its product, form and route." }
        section: { description: The headings above the passage. }
        text: { description: "The passage, verbatim." }
        start: { description: Where it starts in the document's text. }
        end: { description: Where it ends. }
        url: { description: The document's address. }
        source: { description: The publisher or file. }
        date: { description: "The document's date, in ISO 8601." }
        page: { description: "The page, in a PDF." }
        level: { description: How far from the answer's own passage it was found. }
    Quote:
      properties:
        text: { description: Verbatim pieces. }
        passage: *index
        met: { description: "Of a caution: the person meets it. Show it before the answer, and never fold it." }
        fact: { description: The person's words that meet it. }
    FollowUp:
      properties:
        text: { description: The question. }
        options: { description: "Send one, or “Not sure”, as the next text of the same chat." }
        quotes: { description: "In a guided walk, the lists of signs that the options come from. Show them above it." }
    Error:
      properties:
        kind: { enum: [error], description: Tells it from a reply. }
        message: { type: string, description: The cause and the fix. }
