"""Conversation tests, written in YAML."""

from collections.abc import Iterator
from pathlib import Path
from unicodedata import normalize

from msgspec import Struct

from brillig.messages import Outcome, Reply
from brillig.settings import validate
from brillig.testing import LocalBot
from brillig_models.datafiles import load_yaml
from brillig_models.errors import BrilligError


class Step(Struct, forbid_unknown_fields=True):
    say: str = ""
    press: str = ""
    expect: str | list[str] = []
    without: str | list[str] = []
    buttons: list[str] = []
    outcome: Outcome | None = None
    skill: str | None = None
    language: str | None = None

    def __post_init__(self) -> None:
        if bool(self.say) == bool(self.press):
            raise ValueError('a step has either "say" or "press"')

    def faults(self, reply: Reply) -> Iterator[str]:
        said, titles = _plain(reply.text), [button.title for button in reply.buttons]
        yield from (f'"{it}" is missing' for it in _listed(self.expect) if _plain(it) not in said)
        yield from (f'"{it}" was said' for it in _listed(self.without) if _plain(it) in said)
        yield from (f'no button "{title}"' for title in self.buttons if title not in titles)
        for field in ("outcome", "skill", "language"):
            if getattr(self, field) not in (None, getattr(reply, field)):
                yield f"the {field} is {getattr(reply, field)}, not {getattr(self, field)}"
        if reply.outcome == "error" and self.outcome is None:
            yield "a skill failed"


class Script(Struct, forbid_unknown_fields=True):
    name: str
    steps: list[Step]
    user: str | None = None


def read_scripts(path: Path) -> list[Script]:
    if not (written := load_yaml(path)):
        raise BrilligError(f"{path}: holds no conversations")
    return validate(written, list[Script], str(path))


async def play(bot: LocalBot, script: Script) -> str | None:
    """What went wrong first, if anything did."""
    chat = bot.chat(user=script.user)
    for number, step in enumerate(script.steps, 1):
        place = f'step {number} ("{step.say or step.press}")'
        try:
            reply = await (chat.say(step.say) if step.say else chat.press(step.press))
        except BrilligError as error:
            return f"{place}: {error}"
        if faults := list(step.faults(reply)):
            return f"{place}: {'; '.join(faults)}. The bot said: {reply.text}"
    return None


def _plain(text: str) -> str:
    return normalize("NFC", text).casefold()


def _listed(texts: str | list[str]) -> list[str]:
    return [texts] if isinstance(texts, str) else texts
