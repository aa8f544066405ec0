"""What Rasa's /model/parse would say of a message, for any bot."""

from brillig.payloads import read_payload
from brillig.rasa.files import Json
from brillig.rasa.intents import intent_of, parse_payload, parse_result
from brillig.rasa.skill import RasaSkill
from brillig.routing.context import Context
from brillig.turn import Turn
from brillig_models.ranking.confidence import SUGGEST

RANKED = 10


async def parse(context: Context) -> Json:
    text, bot = context.analysis.text, context.bot
    if payload := read_payload(text.strip()):
        parsed = parse_payload(payload.name, payload.arguments, list(payload.arguments))
        return parsed | {"text": text}
    skills = [each.skill for each in bot.skills.values() if isinstance(each.skill, RasaSkill)]
    ranked = await context.rank()
    if skills:  # its clients know no small talk but its own
        ranked = [each for each in ranked if not each.candidate.generic]
    keys = {each.candidate.key for each in ranked}
    names = {entry.id: entry.name for entry in bot.entries if entry.id in keys}
    ranking: dict[str, float] = {}
    for each in sorted(ranked, key=lambda each: -each.confidence)[:RANKED]:
        key = each.candidate.key
        name = intent_of(each) if key.startswith("/") else names.get(key) or each.skill
        ranking.setdefault(name, each.confidence)
    intent = next((name for name, confidence in ranking.items() if confidence >= SUGGEST), None)

    def find() -> list[Json]:
        return [e for skill in skills for e in skill.entities(Turn(context, skill.name), intent)]

    return parse_result(text, intent, ranking, await context.workers.models.call(find))
