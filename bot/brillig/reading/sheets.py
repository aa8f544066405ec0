"""Any sheet as rows of text."""

from collections.abc import Sequence
from pathlib import Path

from brillig.reading.blocks import Table, Unreadable
from brillig.reading.files import FORMATS, named_error, read_document

SHEET_SUFFIXES = frozenset(
    suffix for suffix, name in FORMATS.items() if name in ("delimited", "xlsx", "ods")
)


def read_sheets(path: Path, languages: Sequence[str] = ()) -> list[Table]:
    """Each visible sheet, without empty and hidden rows. Raises BrilligError for a bad file."""
    try:
        blocks = read_document(path, languages, default="delimited").blocks
    except Unreadable as error:
        raise named_error(path, error) from None
    return [block for block in blocks if isinstance(block, Table)]
