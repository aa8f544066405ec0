import shutil
from contextlib import suppress

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from brillig import BrilligError
from brillig.rasa.files import as_yaml, read_yaml
from brillig.rasa.importing.folder import import_project
from brillig.rasa.nlu import Nlu
from support.bots import write_files
from support.rasa import PROJECTS
from support.servers import run_brillig

DOMAIN = "intents: [hi]\nresponses: {utter_a: [{text: A}], utter_b: [{text: B}]}\n"


def problems_of(tmp_path, files):
    project = write_files(tmp_path / "project", {"domain.yml": DOMAIN} | files)
    return import_project(project, tmp_path / "bot").problems


def test_the_command_writes_a_readable_bot_with_no_secret(tmp_path):
    result = run_brillig("import-rasa", PROJECTS / "bistro", tmp_path / "bot")
    assert "channel slack: Brillig has no such channel" in result.stdout
    written = [path for path in (tmp_path / "bot").rglob("*") if path.is_file()]
    assert "SECRET" not in "".join([result.stdout, *(path.read_text() for path in written)])
    sheet = (tmp_path / "bot/knowledge/faq.csv").read_text()
    assert "faq/dogs,can I bring my dog?,Dogs are welcome on the terrace." in sheet
    assert "faq/map" not in sheet  # a sheet has no place for its image
    assert read_yaml(tmp_path / "bot/tests/conversations.yml")[0]["steps"] == [
        {"say": "hello", "expect": ["Welcome to the bistro."]},
        {"say": "describe the soup"},
    ]
    with pytest.raises(BrilligError, match="exists already; nothing was written"):
        import_project(PROJECTS / "bistro", tmp_path / "bot")


def test_what_is_left_behind_is_named(tmp_path):
    problems = import_project(PROJECTS / "bank", tmp_path).problems
    assert [each.partition(":")[0] for each in problems] == [
        'story "in its own words"',
        "regex postcode",
        "entity ordinal",
        "component addons.Shouting",
    ]


def test_a_project_without_actions_needs_no_rasa_sdk(tmp_path):
    assert import_project(PROJECTS / "mood", tmp_path).problems == []
    assert not (tmp_path / "skills/mood/actions").exists()


def test_a_story_that_another_contradicts_is_named(tmp_path):
    stories = """
        stories:
          - {story: one, steps: [{intent: hi}, {action: utter_a}]}
          - {story: two, steps: [{intent: hi}, {action: utter_b}, {action: utter_c}]}
        flows: {pay: {}}
        """
    assert problems_of(tmp_path, {"data/stories.yml": stories, "data/old.md": "## intent:hi"}) == [
        "section flows of stories.yml: not part of Rasa Open Source 3",
        'story "two": after /hi it has utter_b, but story "one" has utter_a',
        "action utter_c: the domain does not have it",
        "file data/old.md: training data is read only as YAML",
    ]


def test_actions_are_read_but_not_run_and_take_no_secrets_along(tmp_path):
    code = f"""
        import no_such_package
        open({str(tmp_path / "ran")!r}, "w")
        secrets = open("credentials.yml")
        class A: name = "action_a"
        """
    files = {"actions/a.py": code, "actions/.env": "KEY=1", "credentials.yml": "rest:"}
    project = write_files(tmp_path / "project", files)
    (tmp_path / "private.txt").write_text("private")
    (project / "actions/link.txt").symlink_to(tmp_path / "private.txt")
    problems = problems_of(tmp_path, {"domain.yml": f"{DOMAIN}actions: [action_a, action_b]"})
    assert sorted(each.partition(":")[0] for each in problems) == [
        "action action_b",
        "file actions/.env",
        "file actions/link.txt",
        "file credentials.yml",
        "package no_such_package",
    ]
    assert not (tmp_path / "ran").exists()
    assert [path.name for path in (tmp_path / "bot/skills/project/actions").iterdir()] == ["a.py"]


def test_a_project_without_code_keeps_its_action_server(tmp_path):
    project = shutil.copytree(PROJECTS / "bistro", tmp_path / "bistro")
    shutil.rmtree(project / "actions")
    import_project(project, tmp_path / "bot")
    last = (tmp_path / "bot/bot.toml").read_text().splitlines()[-1]
    assert last == 'action_server = "http://localhost:5055/webhook"'


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40))


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("domain.yml", "", "is no Rasa project"),
        ("domain.yml", "intents: [a\nslots: }", r"domain\.yml:2: not valid YAML"),
        ("domain.yml", "intents: 7", r"domain\.yml: intents: Expected `array`"),
        ("domain.yml", "slots: {a: {mappings: [{type: guess}]}}", "slot a: Invalid enum value"),
        ("domain.yml", "forms: {f: {required_slots: {a: []}}}", "rasa data migrate"),
        ("domain.yml", "intents: !!python/object/apply:os.getcwd []", "not valid YAML"),
        ("domain.yml", BOMB, "holds more than"),
        ("domain.yml", "intents: &a [*a]", "holds more than|nested"),
        ("data/nlu.yml", "nlu: [{regex: r, examples: '- (a'}]", r"nlu\.yml: regex r: \(a"),
        ("data/nlu.yml", "nlu: [{intent: i, examples: '- [a]{entity}'}]", "intent i"),
        ("data/rules.yml", "rules: [{rule: r, steps: [hi]}]", 'rule "r"'),
    ],
    ids=lambda value: value[:30],
)
def test_bad_input_is_named_and_nothing_is_written(tmp_path, name, text, cause):
    with pytest.raises(BrilligError, match=cause):
        problems_of(tmp_path, {name: text})
    assert not (tmp_path / "bot").exists()


def test_annotations():
    line = '- [NYC](city:New York) to [Rome]{"entity": "city", "role": "to"} [sic] [2][{"entity": "n"}]'
    nlu = Nlu([("nlu.yml", {"intent": "fly", "examples": line})])
    [(text, notes)] = nlu.examples["fly"]
    assert text == "NYC to Rome [sic] 2"
    assert [(text[each.start : each.end], each.value) for each in notes] == [
        ("NYC", ("city", None, None)),
        ("Rome", ("city", "to", None)),
        ("2", ("n", None, None)),
    ]
    assert nlu.synonyms == {"NYC": "New York"}


def test_values_keep_their_types_through_the_written_files(tmp_path):
    path = tmp_path / "values.yml"
    path.write_text("[Yes, no, true, ~, 007, 12, 1.5, '12', 12:30, 2024-01-01, \"a\\nb\"]")
    values = ["Yes", "no", True, None, "007", 12, 1.5, "12", "12:30", "2024-01-01", "a\nb"]
    assert read_yaml(path) == values
    path.write_text(as_yaml(values))
    assert read_yaml(path) == values


@settings(max_examples=40)
@given(st.data())
def test_any_value_anywhere_is_imported_or_named(tmp_path_factory, data):
    name = data.draw(
        st.sampled_from(["domain/forms.yml", "data/dialogue.yml", "data/nlu.yml", "config.yml"])
    )
    folder = tmp_path_factory.mktemp("fuzz")
    project = shutil.copytree(
        PROJECTS / "bank", folder / "bank", ignore=shutil.ignore_patterns("*.py")
    )
    place = document = read_yaml(project / name)
    while True:
        key = data.draw(
            st.sampled_from(list(place) if isinstance(place, dict) else range(len(place)))
        )
        if not (
            place[key] and isinstance(place[key], dict | list) and data.draw(st.integers(0, 5))
        ):
            break
        place = place[key]
    place[key] = data.draw(
        st.sampled_from([None, 1, True, "", "x", [], [None], [[]], {}, {"a": None}])
    )
    (project / name).write_text(yaml.dump(document, Dumper=yaml.CSafeDumper))
    with suppress(BrilligError):
        assert import_project(project, folder / "bot").counts["intents"]
