"""Small talk: how often a reply fits, and how often a question is mistaken for small talk.

python tests/bench/small_talk.py [DATA] [--without-encoder] [--show]
"""

import argparse
import asyncio
import json
import tempfile
import time
from collections import Counter
from pathlib import Path

from brillig.paths import DEMO
from brillig.testing import open_bot
from brillig_models.corpus.files import Pair
from brillig_models.datafiles import load_yaml
from brillig_models.seq2seq.evaluation import NearestNeighbour
from brillig_models.text.chinese import to_simplified
from brillig_skills.smalltalk.exchanges import OTHER, read_languages
from brillig_skills.smalltalk.phrasebook import shipped_examples
from brillig_skills.smalltalk.spelling import key_of, plain_words

MESSAGES = Path(__file__).with_name("data") / "small_talk.yml"
LANGUAGES = read_languages()
EXAMPLES = [
    e for e in shipped_examples(LANGUAGES) if e.kind and not e.after and e.language != OTHER
]


def replies(language, kinds, name="Brillig"):
    exchanges = LANGUAGES[language].exchanges
    return [reply.replace("{name}", name) for kind in kinds for reply in exchanges[kind].replies]


def held_out():
    """Leaves out any message that happens to be an example."""
    listed = {key_of(plain_words(example.text)) for example in EXAMPLES}
    for language, labelled in load_yaml(MESSAGES).items():
        for kinds, texts in labelled.items():
            fresh = (text for text in texts if key_of(plain_words(text)) not in listed)
            yield from ((text, language, kinds.split()) for text in fresh)


async def score_small_talk(bot, show):
    messages = list(held_out())
    chat = [each for each in messages if each[2] != ["none"]]
    name = bot.service.bot.settings.name
    await bot.chat().say("well hello to the lot of you")  # loads the models
    outcomes, fitting, times = Counter(), Counter(), []
    for text, language, kinds in chat:
        started = time.process_time()
        reply = await bot.chat().say(text)
        times.append(time.process_time() - started)
        # Text that is the same in both Chinese scripts cannot show which one is meant.
        meant = (
            [language, "zh-Hans"]
            if (language, text) == ("zh-Hant", to_simplified(text))
            else [language]
        )
        fits = any(reply.messages[0].text in replies(tag, kinds, name) for tag in meant)
        fitting[language] += fits
        outcomes[
            "fitting" if fits else "other small talk" if reply.outcome == "chat" else reply.outcome
        ] += 1
        if show and not fits:
            print(f"  {text} → {reply.language} {reply.outcome}: {reply.text[:70]}")
    sizes = Counter(language for _, language, _ in chat)
    print(
        f"{len(chat)} messages:", *(f"{k} {n / len(chat):.1%};" for k, n in outcomes.most_common())
    )
    print(*(f"{tag} {fitting[tag] / size:.0%};" for tag, size in sizes.items()))
    print(f"CPU ms a turn: mean {1000 * sum(times) / len(times):.1f}, most {1000 * max(times):.1f}")
    lookalikes = [text for text, _, kinds in messages if kinds == ["none"]]
    mistaken = [text for text in lookalikes if (await bot.chat().say(text)).outcome == "chat"]
    print(f"questions that sound like small talk: {len(mistaken)} of {len(lookalikes)}", *mistaken)


def score_neighbour():
    pairs = [Pair(each.text, replies(each.language, [each.kind])[0]) for each in EXAMPLES]
    chat = [each for each in held_out() if each[2] != ["none"]]
    # It is told the language, which the bot has to find.
    neighbours = {
        tag: NearestNeighbour(
            [p for p, e in zip(pairs, EXAMPLES, strict=True) if e.language == tag]
        )
        for tag in {language for _, language, _ in chat}
    }
    fitting = sum(neighbours[tag].reply(text) in replies(tag, kinds) for text, tag, kinds in chat)
    print(f"nearest neighbour, which never declines: fitting {fitting / len(chat):.1%}")


async def score_questions(bot, data):
    approved = {r for tag, each in LANGUAGES.items() for r in replies(tag, each.exchanges)}
    for name in ("banking77", "xquad-en"):
        lines = (data / "answers" / name / "queries.jsonl").read_text("utf-8").splitlines()
        asked = [query["text"] for query in map(json.loads, lines) if query["expect"]]
        answers = [(text, await bot.chat().say(text)) for text in asked]
        chats = [(text, reply) for text, reply in answers if reply.outcome == "chat"]
        outside = sum(reply.messages[0].text not in approved for _, reply in chats)
        print(
            f"{name}: {len(chats)} of {len(asked)} ({len(chats) / len(asked):.2%}) taken for small "
            f"talk, {outside} replies outside the approved set", [text for text, _ in chats],
        )  # fmt: skip


def write_empty_bot(folder, without_encoder):
    (folder / "knowledge").mkdir()
    (folder / "bot.toml").write_text("encoder = false" * without_encoder)


async def main(options):
    score_neighbour()
    with tempfile.TemporaryDirectory() as folder:
        write_empty_bot(Path(folder), options.without_encoder)
        async with open_bot(DEMO if options.demo else folder) as bot:
            await score_small_talk(bot, options.show)
            if options.data:
                await score_questions(bot, options.data)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", type=Path)
    parser.add_argument("--without-encoder", action="store_true")
    parser.add_argument("--demo", action="store_true", help="ask the demo shop, not an empty bot")
    parser.add_argument("--show", action="store_true", help="list the replies that do not fit")
    asyncio.run(main(parser.parse_args()))
