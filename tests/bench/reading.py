"""CPU time to read large knowledge folders, the first time and after a restart.

python tests/bench/reading.py
"""

import csv
import random
import tempfile
import time
from pathlib import Path

import openpyxl
from reportlab.pdfgen.canvas import Canvas

from brillig.reading.folder import read_folder
from brillig.settings import Settings

chance = random.Random(0)
WORDS = [
    "".join(chance.choices("aeioubcdfghklmnprst", k=chance.randint(2, 9))) for _ in range(9000)
]


def words(count):
    return " ".join(chance.choices(WORDS, k=count)).capitalize()


def price_rows():
    yield "Product", "Price", "Description", "Stock", "Supplier"
    for number in range(100_000):
        yield words(3), number / 4, words(10), number % 9, words(1)


def write_csv(folder, rows):
    with (folder / "sheet.csv").open("w", newline="") as file:
        csv.writer(file).writerows(rows)


def faq(folder):
    rows = [(words(8) + "?", words(25) + ".") for _ in range(50_000)]
    write_csv(folder, [("Question", "Answer"), *rows])


def prices(folder):
    write_csv(folder, price_rows())


def workbook(folder):
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in price_rows():
        sheet.append(row)
    book.save(folder / "prices.xlsx")


def markdown(folder):
    for number in range(1000):
        paragraphs = [f"# {words(3)}", *(words(45) + "." for _ in range(100))]
        (folder / f"{number}.md").write_text("\n\n".join(paragraphs))


def pdf(folder):
    canvas = Canvas(str(folder / "manual.pdf"))
    for _ in range(100):
        for line in range(45):
            canvas.drawString(50, 740 - 14 * line - 8 * (line // 5), words(12) + ".")
        canvas.showPage()
    canvas.save()


def seconds(bot):
    start = time.process_time()
    found = read_folder(bot, Settings(), bot / "cache")
    assert not [problem for problem in found.problems if problem.severity != "note"]
    return time.process_time() - start


if __name__ == "__main__":
    for name, write in {
        "CSV, 50,000 FAQ rows": faq,
        "CSV, 100,000 products": prices,
        "XLSX, 100,000 products": workbook,
        "Markdown, 100,000 passages in 1,000 files": markdown,
        "PDF, 100 pages": pdf,
    }.items():
        with tempfile.TemporaryDirectory() as bot:
            (Path(bot) / "knowledge").mkdir()
            write(Path(bot) / "knowledge")
            first, again = seconds(Path(bot)), seconds(Path(bot))
        print(f"{name}: {first:.1f} s, then {again:.2f} s", flush=True)
