"""Read bytes as a named file, and show the result as lines that are easy to compare."""

import io
import zipfile

from engine.documents.files import File, Skipped
from engine.documents.reading import read_file


def results(name, data):
    return list(read_file(File(name, name, data.encode() if isinstance(data, str) else data)))


def read(name, data):
    (document,) = results(name, data)
    assert not isinstance(document, Skipped), document
    return document


def refusal(name, data):
    (skipped,) = results(name, data)
    assert isinstance(skipped, Skipped) and not skipped.harmless
    return skipped.reason


def lines(document):
    shown = []
    for block in document.blocks:
        if block.table:
            shown += _table_lines(block.table, document.text)
        else:
            bullet = "  " * (block.level - 1) + ("1. " if block.ordered else "- ")
            prefix = {"heading": "#" * block.level + " ", "item": bullet, "paragraph": ""}[block.kind]
            shown.append(prefix + block.span.of(document.text))
    return shown


def _table_lines(table, text):
    rows = {}
    for cell in table.cells:
        size = f" <{cell.rows}x{cell.columns}>" if cell.rows * cell.columns > 1 else ""
        marks = "".join(f" ({mark})" for mark in cell.marks)
        rows.setdefault(cell.row, ["head" if cell.header else "row"]).append(cell.span.of(text) + marks + size)
    return [
        *([f"caption: {table.caption.of(text)}"] if table.caption else []),
        *(" | ".join(row) for row in rows.values()),
        *(f"note {note.mark}: {note.span.of(text)}" for note in table.footnotes),
    ]


def check_spans(document):
    end = 0
    for block in document.blocks:
        assert end <= block.span.start < block.span.end <= len(document.text)
        end = block.span.end
        if table := block.table:
            inner = [part.span for part in (*table.cells, *table.footnotes)] + [table.caption or block.span]
            assert all(block.span.start <= span.start <= span.end <= end for span in inner)
            places = [
                (cell.row + down, cell.column + across)
                for cell in table.cells
                for down in range(cell.rows)
                for across in range(cell.columns)
            ]
            assert len(places) == len(set(places))
        else:
            text = block.span.of(document.text)
            assert text == " ".join(text.split())
            assert (block.level > 0) == (block.kind != "paragraph")


def zipped(members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def saved(document):
    buffer = io.BytesIO()
    document.save(buffer)
    return buffer.getvalue()
