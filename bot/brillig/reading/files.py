"""Reading one file of any supported format."""

import importlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from brillig.knowledge import Knowledge
from brillig.reading.blocks import Block, Document, Table, Unreadable
from brillig.settings import Settings
from brillig_models.errors import BrilligError

MAX_FILE_BYTES = 50_000_000
# The module in formats/ for each suffix; imported only when a file needs it.
FORMATS = {
    **dict.fromkeys((".csv", ".tsv", ".tab"), "delimited"),
    **dict.fromkeys((".xlsx", ".xlsm"), "xlsx"),
    ".ods": "ods",
    **dict.fromkeys((".json", ".jsonl", ".yml", ".yaml"), "structured"),
    **dict.fromkeys((".md", ".markdown"), "markdown"),
    **dict.fromkeys((".txt", ".text"), "plain"),
    **dict.fromkeys((".html", ".htm", ".xhtml"), "html"),
    ".pdf": "pdf",
    ".docx": "docx",
}
UNSUPPORTED = (
    "this kind of file is not read; save it as CSV, XLSX, ODS, JSON, YAML, Markdown, text, HTML, "
    "PDF or DOCX"
)


def read_file(path: Path, settings: Settings) -> Knowledge:
    """What one file holds, wherever it lies. Raises BrilligError if it cannot be read at all."""
    try:
        return read_knowledge(path, str(path), str(path), settings)
    except Unreadable as error:
        raise named_error(path, error) from None


def plain_text(path: Path) -> str:
    """A file's text, with an empty line between paragraphs; a web page's without its menus."""
    try:
        return blocks_to_text(read_document(path, (), default="plain").blocks)
    except Unreadable as error:
        raise named_error(path, error) from None


def blocks_to_text(blocks: Sequence[Block]) -> str:
    return "\n\n".join(
        "\n".join("; ".join(filter(None, row.cells)) for row in block.rows)
        if isinstance(block, Table)
        else block.text
        for block in blocks
    )


def named_error(path: Path, error: Unreadable) -> BrilligError:
    return BrilligError(f"{path}:{error.line}: {error}" if error.line else f"{path}: {error}")


def read_knowledge(path: Path, file: str, shown_as: str, settings: Settings) -> Knowledge:
    from brillig.reading.collector import Collector
    from brillig.reading.document import read_blocks

    document = read_document(path, settings.languages)
    found = Collector(file, shown_as, document, settings.knowledge)
    with _failures_named():
        read_blocks(document.blocks, found)
    return found.knowledge()


def read_document(path: Path, languages: Sequence[str], default: str | None = None) -> Document:
    name = FORMATS.get(path.suffix.lower(), default)
    if name is None:
        raise Unreadable(UNSUPPORTED)
    reader = importlib.import_module(f"brillig.reading.formats.{name}")
    with _failures_named():
        check_size(path.stat().st_size)
        document: Document = reader.read(path, languages)
    return document


@contextmanager
def _failures_named() -> Iterator[None]:
    try:
        yield
    except Unreadable:
        raise
    except OSError as error:
        raise Unreadable(f"cannot be read: {error.strerror or error}") from None
    except RecursionError:
        raise Unreadable("this file is nested too deeply") from None
    except Exception as error:
        # The format libraries fail on a damaged file with errors of every type.
        raise Unreadable(f"this file is damaged ({type(error).__name__}: {error})") from error


def check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        limit = MAX_FILE_BYTES // 10**6
        raise Unreadable(f"too large: {size / 1e6:.0f} MB, and the limit is {limit} MB; split it")
