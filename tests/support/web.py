"""A bot that says everything the widget can show, and what its owner's side does."""

import time

import jwt

from brillig.messages import Reply
from brillig.routing.conversation import Conversations
from brillig.session import conversation_id
from brillig.settings import Settings
from support.bots import write_bot

SECRET = "a secret that the site and the bot share, and nobody else"
MARKUP = '<img src=x onerror="window.hacked=1"><script>window.hacked=1</script><b>&amp;</b>'

SKILL = f"""
from datetime import timedelta

from brillig import Button, Message, Skill, Source, Turn

skill = Skill("showcase")

@skill.intent(command="rich")
async def rich(turn: Turn):
    text = (
        "See https://shop.example/a_(b), (www.shop.example) or write to hi@shop.example.\\n"
        "- red\\n- blue\\n\\n3. lock\\n4. ride\\n請睇https://shop.example/c。多謝"
    )
    buttons = [turn.button("Who am I?", who), Button("Catalogue", url="https://shop.example/all")]
    sources = [Source("Returns", "terms.pdf#page=2", "https://shop.example/terms.pdf#page=2")]
    return Message(text, buttons, sources, image="/bike.svg")

@skill.intent(command="hostile")
async def hostile(turn: Turn):
    markup, script = {MARKUP!r}, " JaVa\\tScript:window.hacked=1"
    buttons = [Button(markup), Button("Script", url=script), Button("Data", url="data:text/html,x")]
    sources = [Source(markup, markup, script)]
    return Message(markup + " javascript:alert(1)", buttons, sources, image=script)

@skill.intent(command="who")
async def who(turn: Turn):
    return f"You are {{turn.user.id}}, {{turn.user.name}}." if turn.user else "You are a stranger."

@skill.intent(command="count")
async def count(turn: Turn):
    turn.state["count"] = turn.state.get("count", 0) + 1
    return f"Count {{turn.state['count']}}."

@skill.intent(command="pin")
async def pin(turn: Turn):
    turn.hide("4711")
    return "Your code is 4711."

@skill.intent(command="remind")
async def remind(turn: Turn):
    turn.send_later(timedelta(seconds=0.1), "Time to ride.")
    return "I will remind you."
"""


def write_showcase(folder, settings="", **options):
    return write_bot(folder, {"skills/showcase.py": SKILL}, settings=settings, **options)


def sign(user, secret=SECRET, algorithm="HS256", **claims):
    claims = {"sub": user, "exp": int(time.time()) + 600} | claims
    key = secret and jwt.Key.load(secret, algorithm)
    return jwt.encode({k: v for k, v in claims.items() if v is not None}, key, algorithm)


async def push(store, session, *texts):
    """A person's replies, as another worker on the same store would commit them."""
    name = conversation_id("web", session)
    async with Conversations(store).take(name, Settings(), create=False) as conversation:
        for text in texts:
            conversation.push(Reply.of(text), data={"from": "owner", "note": "for staff only"})
