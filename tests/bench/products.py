"""Times the product skill on a long price list, and on a long shelf of prose.

python tests/bench/products.py [--products 100000] [--prose FOLDER]
"""

import argparse
import asyncio
import csv
import random
import shutil
import statistics
import tempfile
import time
from decimal import Decimal
from pathlib import Path

from brillig.paths import bot_cache_dir
from brillig.testing import open_bot

KINDS = ["hammer", "drill", "lamp", "kettle", "jacket", "helmet", "saddle", "tent", "chair", "mug"]
COLOURS = ["red", "blue", "green", "black"]
SYLLABLES = [c + v for c in "bdfgklmnprstvz" for v in "aeiou"]


def write_shop(folder, count):
    """Half of the names have a word of their own, which makes the vocabulary a large one."""
    chance = random.Random(1)
    brands = ["".join(chance.choices(SYLLABLES, k=3)).title() for _ in range(500)]
    products = {}
    while len(products) < count:
        model = "".join(chance.choices(SYLLABLES, k=4)).title()
        model = model if len(products) % 2 else f"X{chance.randrange(10_000)}"
        name = f"{chance.choice(brands)} {model} {chance.choice(KINDS)}"
        products[name] = Decimal(chance.randrange(100, 99_999)) / 100
    (folder / "knowledge").mkdir()
    (folder / "bot.toml").write_text('currency = "EUR"\n')
    with (folder / "knowledge" / "prices.csv").open("w", newline="") as file:
        rows = [
            (name, f"{price:.2f}", chance.choice(COLOURS), "1 kg")
            for name, price in products.items()
        ]
        csv.writer(file).writerows([("Product", "Price", "Colour", "Weight"), *rows])
    return products


def questions(products):
    """For each kind of question, its texts and what the reply must hold."""
    chance = random.Random(2)
    names = chance.sample([name for name in products if " X" not in name], 200)

    def swapped(name):
        brand, model, kind = name.split()
        return f"{brand} {model[:3]}{model[4]}{model[3]}{model[5:]} {kind}"

    def cheapest(kind):
        return min(price for name, price in products.items() if name.endswith(kind))

    return {
        "whole name": [(f"How much is the {n}?", f"{products[n]:.2f}") for n in names],
        "typo": [(f"price of {swapped(n).lower()}", f"{products[n]:.2f}") for n in names],
        "quantity": [(f"how much are 3 {n}s?", f"{products[n] * 3:,.2f}") for n in names],
        "10,000 match": [(f"how much is a {kind}?", "products match") for kind in KINDS * 5],
        "cheapest": [(f"cheapest {kind}?", f"{cheapest(kind):.2f}") for kind in KINDS] * 5,
        "under an amount": [(f"anything under €{limit}?", "I found") for limit in range(5, 55)],
        "not listed": [(f"how much is the {n} cover?", "can't find") for n in names],
    }


async def time_start(folder, label):
    started = time.process_time()
    async with open_bot(folder):
        print(f"{label}: {time.process_time() - started:.2f} CPU s")


async def time_questions(folder, products):
    async with open_bot(folder) as bot:
        print("question          right  median ms  95th ms  slowest ms")
        for kind, cases in questions(products).items():
            times, right = [], 0
            for text, expected in cases:
                started = time.process_time()
                reply = await bot.chat().say(text)
                times.append(1000 * (time.process_time() - started))
                right += expected in reply.text
            median, high = statistics.median(times), statistics.quantiles(times, n=20)[-1]
            print(
                f"{kind:16} {right / len(cases):6.0%} {median:10.1f} {high:8.1f} {max(times):11.1f}"
            )


def time_prose(folder):
    """Skims the documents, and scales the time to 100,000 passages."""
    from brillig.reading.folder import read_folder
    from brillig.settings import load_settings
    from brillig_models.language import LanguageDetector
    from brillig_models.templates.extractor import Extractor

    with tempfile.TemporaryDirectory() as cache:
        passages = read_folder(folder, load_settings(folder), Path(cache)).passages
    extractor = Extractor({}, LanguageDetector.load().detect)
    records = extractor.extract(passages, skim=True)
    started = time.process_time()
    extractor.extract(passages, skim=True)
    seconds = (time.process_time() - started) * 100_000 / len(passages)
    priced = sum(bool(record.thing and record.get("price")) for record in records)
    print(f"{len(passages)} passages, {priced} priced things; {seconds:.0f} CPU s for 100,000")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--products", type=int, default=100_000)
    parser.add_argument("--prose", type=Path, help="a bot folder of documents")
    arguments = parser.parse_args()
    if arguments.prose:
        time_prose(arguments.prose)
        return
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        products = write_shop(folder, arguments.products)
        try:
            asyncio.run(time_start(folder, "first start"))
            asyncio.run(time_start(folder, "restart"))
            asyncio.run(time_questions(folder, products))
        finally:
            shutil.rmtree(bot_cache_dir(folder))


if __name__ == "__main__":
    main()
