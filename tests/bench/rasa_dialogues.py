"""Holds the same random conversations with Rasa and with the imported bot, and compares replies.

    python tests/bench/rasa_dialogues.py RASA_ENVIRONMENT

Messages are payloads, so only the dialogue is compared: rules, stories, forms, slots and actions.
Rasa runs its rule and memoization policies. Where those have no answer, a trained policy would
guess; Rasa takes that message back, and it is left out.
"""

import asyncio
import json
import logging
import random
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from brillig.rasa.files import as_yaml, read_yaml
from brillig.rasa.importing.folder import import_project
from brillig.testing import open_bot
from support.rasa import PROJECTS
from support.servers import Process, environment, free_port

CONVERSATIONS, TURNS = 60, 12
MESSAGES = {
    "bistro": [
        *("/greet", "/goodbye", "/book_table", "/book_table", "/are_you_a_bot", "/stop"),
        *("/affirm", "/deny", '/show_dish{"dish": "soup"}', '/inform{"name": "Ann"}'),
        *('/inform{"guests": 3}', '/inform{"guests": 30}', '/inform{"seating": "terrace"}'),
        '/book_table{"guests": 2, "seating": "inside", "name": "Bo"}',
        '/book_table{"guests": 20, "name": "Bo"}',
    ],
    "bank": [
        *("/send_money", "/lost_card", "/stolen_card", "/check_balance", "/affirm", "/deny"),
        *('/inform{"email": "a@example.org"}', '/stolen_card{"email": "b@example.org"}'),
        *("/restart", "/session_start"),
    ],
}
IN_RASA = """
import asyncio, json, sys
from rasa.core.agent import Agent
from rasa.model_training import train_core
from rasa.utils.endpoints import EndpointConfig

async def talk(agent, sender, messages):
    replies = []
    for message in messages:
        said = await agent.handle_text(message, sender_id=sender)
        events = list((await agent.tracker_store.retrieve(sender)).events)
        turns = [at for at, each in enumerate(events) if each.type_name == "user"] or [0]
        ran = [getattr(each, "action_name", "") for each in events[turns[-1] :]]
        texts = [each["text"] for each in said if "text" in each]
        replies.append(None if "action_default_fallback" in ran else texts)
    return replies

async def main(model, url, conversations):
    agent = Agent.load(model, action_endpoint=EndpointConfig(url))
    return [await talk(agent, str(n), each) for n, each in enumerate(conversations)]

for folder, domain, url, conversations in json.load(sys.stdin):
    model = train_core(f"{folder}/{domain}", f"{folder}/core.yml", f"{folder}/data", folder)
    replies = asyncio.run(main(model, url, conversations))
    json.dump(replies, open(f"{folder}/replies.json", "w"))
"""
CORE = "recipe: default.v1\nlanguage: en\npolicies: [{name: AugmentedMemoizationPolicy}, {name: RulePolicy}]"


def prepare(name, work):
    project = shutil.copytree(PROJECTS / name, work / name)
    import_project(project, work / f"{name}-bot")
    (project / "core.yml").write_text(CORE)
    for path in (project / "data").iterdir():  # memoization cannot learn end-to-end stories
        data = read_yaml(path)
        data["stories"] = [it for it in data.get("stories", []) if "user" not in it["steps"][0]]
        path.write_text(as_yaml(data))
    chance = random.Random(name)
    return project, [chance.choices(MESSAGES[name], k=TURNS) for _ in range(CONVERSATIONS)]


async def compare(folder, conversations, expected):
    turns = same = 0
    async with open_bot(folder) as bot:
        started = time.process_time()
        for messages, replies in zip(conversations, expected, strict=True):
            chat = bot.chat(trusted=True)
            for number, theirs in enumerate(replies):
                if theirs is None:
                    continue
                ours = [each.text for each in (await chat.say(messages[number])).messages]
                turns += 1
                if ours != theirs:
                    print(f"{messages[: number + 1]}\n  Rasa: {theirs}\n  Brillig: {ours}")
                    break
                same += 1
        cost = 1000 * (time.process_time() - started) / turns
    print(f"{folder.name}: {same} of {turns} replies are the same; {cost:.1f} CPU ms a turn")


def main(python, work):
    jobs, servers = [], []
    try:
        for name in MESSAGES:
            project, conversations = prepare(name, work)
            port = free_port()
            env = environment(SANIC_HOST="127.0.0.1", PYTHONPATH=str(project))
            command = [python, "-m", "rasa_sdk", "--actions", "actions", "--port", port]
            shutil.copy(PROJECTS / "bistro/menu.json", work)
            servers.append(Process(["env", "-C", work, *command], "up and running", env).start())
            domain = "domain" if (project / "domain").is_dir() else "domain.yml"
            jobs.append((str(project), domain, f"http://127.0.0.1:{port}/webhook", conversations))
        env = environment(RASA_TELEMETRY_ENABLED="false")
        run = {"cwd": work, "env": env, "text": True, "capture_output": True}
        done = subprocess.run([python, "-c", IN_RASA], input=json.dumps(jobs), **run)
        if done.returncode:
            sys.exit(done.stderr[-3000:])
    finally:
        for server in servers:
            server.kill()
    logging.getLogger("rasa_sdk").setLevel(logging.ERROR)
    for project, _, _, conversations in jobs:
        expected = json.loads(Path(project, "replies.json").read_text())
        asyncio.run(compare(Path(f"{project}-bot"), conversations, expected))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(sys.argv[1], "bin/python"), Path(temporary))
