import asyncio
import json

from brillig.paths import DEMO
from brillig.testing import open_bot
from support.encoders import shared_vectors


async def test_messages_that_arrive_together_get_just_what_each_would_alone(monkeypatch):
    lines = next(DEMO.rglob("*.jsonl")).read_text("utf-8").splitlines()
    texts = [json.loads(line)["text"] for line in lines[::5]]
    encoder_class, sizes = type(shared_vectors().encoder), []
    inputs = encoder_class.inputs

    def counting(encoder, batch):
        sizes.append(len(batch))
        return inputs(encoder, batch)

    async with open_bot(DEMO) as bot:

        async def ask(text):
            chat = bot.chat()
            reply = await chat.say(text)
            return reply, [(each.candidate.key, each.confidence) for each in chat.trace.ranked]

        alone = [await ask(text) for text in texts]
        monkeypatch.setattr(encoder_class, "inputs", counting)
        assert await asyncio.gather(*map(ask, texts)) == alone
    assert max(sizes) > 4
