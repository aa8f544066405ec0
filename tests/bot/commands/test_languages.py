import json

from click.testing import CliRunner

from brillig.cli import main
from brillig_models.language import LanguageDetector
from brillig_models.language.model import LanguageModel


def test_lists_the_languages_by_tag_and_name():
    lines = CliRunner().invoke(main, ["languages"]).stdout.splitlines()
    assert len(lines) == 35
    assert ["yue", "Cantonese"] in [line.split() for line in lines]


def test_build_writes_a_model_that_detects(tmp_path):
    sentences = [("en", "The weather was fine all week."), ("zh-Hans", "这个星期的天气很好。")]
    train = tmp_path / "train.jsonl"
    lines = (json.dumps({"lang": lang, "text": text}) + "\n" for lang, text in sentences * 20)
    train.write_text("".join(lines), "utf-8-sig")
    result = CliRunner().invoke(main, ["languages", "build", str(train), "--output", str(tmp_path)])
    assert result.exit_code == 0, result.output
    detector = LanguageDetector([LanguageModel.load(tmp_path)], ["en", "zh-Hans", "zh-Hant"])
    assert [detector.detect(text) for text in ("fine weather", "天氣很好")] == ["en", "zh-Hant"]


def test_build_names_what_is_wrong_with_its_input(tmp_path):
    arguments = ["languages", "build", "-", "--output", str(tmp_path)]
    result = CliRunner().invoke(main, arguments, input='{"text": "Hello"}\n')
    assert result.exit_code == 1
    assert "missing required field `lang`" in result.stderr
    assert not list(tmp_path.iterdir())
