"""Names what a project has that will not work as it did."""

from collections.abc import Iterator

from brillig.rasa.dialogue import BUILT_IN_ACTIONS
from brillig.rasa.files import Sections
from brillig.rasa.forms import question_for
from brillig.rasa.nlu import base_intent
from brillig.rasa.project import Project
from brillig.rasa.stories import ANY

_REPLACED = (
    "action_two_stage_fallback",
    "action_default_ask_affirmation",
    "action_unlikely_intent",
)


def review(sections: Sections, project: Project) -> Iterator[str]:
    domain, nlu = project.domain, project.nlu
    for path, key in sections.unread:
        yield f"section {key} of {path.name}: not part of Rasa Open Source 3"
    for path, name in sections.repeated:
        yield f"an earlier {name}: {path.name} defines it too, and that one is used"
    for name, cause in (*project.stories.problems.items(), *project.policy.contradictions()):
        yield f"{name}: {cause}"
    retrievals = {base_intent(name) for name in domain.responses if "/" in name}
    known = {*BUILT_IN_ACTIONS, *domain.forms, *domain.responses, *retrievals, ANY}
    steps = [step for story in project.stories.paths for step in story.steps]
    used = [step.name for step in steps if not step.is_user]
    for name in dict.fromkeys([*used, *domain.actions]):
        if name in _REPLACED:
            yield f'action {name}: Brillig asks "did you mean" by itself'
        elif name not in known and not domain.is_custom(name):
            yield f"action {name}: the domain does not have it"
    for form, spec in domain.forms.items():
        for slot in spec.required_slots:
            is_preset = any(each.type == "from_trigger_intent" for each in domain.mappings(slot))
            if not question_for(domain, form, slot) and not is_preset:
                yield f"slot {slot}: nothing in the domain asks for it in {form}"
    for name, each in domain.slots.items():
        if "." in each.type and not each.type.startswith("rasa."):
            yield f"slot {name}: its class {each.type} does not run; stories see only if it is set"
    for kind, names in (("regex", nlu.regexes), ("lookup", nlu.lookups)):
        for name in sorted(names.keys() - set(domain.entities)):
            yield f"{kind} {name}: it names no entity, so it was only a hint for training"
