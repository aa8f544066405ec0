import csv
import io
from decimal import Decimal

import pytest

from brillig.spreadsheet import write_csv


def read_back(row, delimiter=","):
    stream = io.StringIO(newline="")
    write_csv(stream, [row])
    stream.seek(0)
    return [cell for line in csv.reader(stream, delimiter=delimiter) for cell in line]


@pytest.mark.parametrize("text", ["=1+1", "+31 20 123", "-2+3", "@SUM(A1)", "  =1", "＝1+1"])
def test_text_that_looks_like_a_formula_is_marked_as_text(text):
    assert read_back([text]) == ["'" + text]


@pytest.mark.parametrize("text", ["a;=1+1;b", "a\n=1+1", 'a;"=1+1"', "\t=1+1"])
@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
def test_no_formula_appears_under_another_list_separator(text, delimiter):
    assert not any(cell.lstrip('" \t').startswith("=") for cell in read_back([1, text], delimiter))


def test_everything_else_reads_back_unchanged():
    row = ['say "hi", twice', "凍檸茶\n2 = two", "a-b", Decimal("-1.50"), -3, None]
    assert read_back(row) == ['say "hi", twice', "凍檸茶\n2 = two", "a-b", "-1.50", "-3", ""]
