"""Reading one file of any supported format."""

import importlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from brillig.knowledge import Knowledge
from brillig.reading.blocks import Document, Table, Unreadable, blocks_to_text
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
    with _file_named(path):
        return read_knowledge(path, str(path), str(path), settings)


def plain_text(path: Path) -> str:
    """A file's text, with an empty line between paragraphs; a web page's without its menus."""
    with _file_named(path):
        return blocks_to_text(read_document(path, (), default="plain").blocks)


def read_sheets(path: Path) -> list[Table]:
    """Each visible sheet, without empty and hidden rows."""
    with _file_named(path):
        blocks = read_document(path, (), default="delimited").blocks
    return [block for block in blocks if isinstance(block, Table)]


@contextmanager
def _file_named(path: Path) -> Iterator[None]:
    try:
        yield
    except Unreadable as error:
        place = f"{path}:{error.line}" if error.line else path
        raise BrilligError(f"{place}: {error}") from None


def read_knowledge(path: Path, file: str, shown_as: str, settings: Settings) -> Knowledge:
    from brillig.reading.collector import Collector
    from brillig.reading.document import read_blocks

    document = read_document(path, settings.languages)
    found = Collector(file, shown_as, document, settings.knowledge)
    with failing_as_unreadable():
        read_blocks(document.blocks, found)
    return found.knowledge()


def read_document(path: Path, languages: Sequence[str], default: str | None = None) -> Document:
    name = FORMATS.get(path.suffix.lower(), default)
    if name is None:
        raise Unreadable(UNSUPPORTED)
    reader = importlib.import_module(f"brillig.reading.formats.{name}")
    with failing_as_unreadable():
        check_size(path.stat().st_size)
        document: Document = reader.read(path, languages)
    return document


@contextmanager
def failing_as_unreadable() -> Iterator[None]:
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
