import asyncio
import json
import threading

from brillig.paths import DEMO
from brillig.testing import open_bot
from support.bots import write_bot
from support.encoders import shared_vectors
from support.servers import eventually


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


NOSY = """
    import asyncio
    from brillig import Skill

    skill = Skill("nosy")
    busy = []

    @skill.review
    async def look_around(turn, reply):
        busy.append(turn)
        await asyncio.sleep(0.01)
        others = len(busy) - 1
        busy.remove(turn)
        return f"{len(turn.analysis.query.company)} texts, {others} turns"
"""


async def test_no_handler_sees_the_messages_that_were_ranked_with_its_own(tmp_path):
    async with open_bot(write_bot(tmp_path, {"skills/nosy.py": NOSY})) as bot:
        replies = await asyncio.gather(*(bot.chat().say("Where is the shop?") for _ in range(5)))
    assert all(reply.text.startswith("0 texts") for reply in replies)


async def test_a_bot_with_plugins_is_asked_one_question_at_a_time(tmp_path):
    async with open_bot(write_bot(tmp_path, {"skills/nosy.py": NOSY})) as bot:
        asking = bot.ask_each(lambda text: bot.chat().say(text), ["Where is the shop?"] * 5)
        assert [reply.text async for reply in asking] == ["0 texts, 0 turns"] * 5


async def test_a_cancelled_turn_costs_later_ones_no_work(tmp_path):
    async with open_bot(write_bot(tmp_path)) as bot:
        workers = bot.service.router.workers
        hold = threading.Event()
        held = workers.models.call(hold.wait)
        turn = asyncio.create_task(bot.chat().say("Where is the shop?"))
        await eventually(lambda: workers.unranked._waiting)
        turn.cancel()
        await asyncio.wait([turn])
        hold.set()
        await held
        assert not workers.unranked._waiting
