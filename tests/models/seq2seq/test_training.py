import json
import zipfile

import pytest

pytest.importorskip("torch")

import torch

from brillig_models.corpus.files import Pair
from brillig_models.errors import BrilligError
from brillig_models.seq2seq.batches import Examples
from brillig_models.seq2seq.model import Prompt, Seq2Seq, read_card
from brillig_models.seq2seq.sets import read_for_training
from brillig_models.seq2seq.training import Design, Trainer
from support.chat_data import SOUNDS, TINY, animal_model, invoke, write_animal_set, write_lines


@pytest.fixture(scope="module")
def model():
    return Seq2Seq(animal_model())


@pytest.fixture
def data(tmp_path):
    return write_animal_set(tmp_path / "set")


@pytest.mark.parametrize("animal", SOUNDS)
def test_it_learns_to_answer_wordings_that_it_has_not_seen(model, animal):
    assert model.generate(Prompt(f"look, the {animal} is here"))[0] == SOUNDS[animal]


@pytest.mark.parametrize("sound", SOUNDS.values())
def test_the_previous_turn_decides_what_the_message_leaves_open(model, sound):
    assert model.generate(Prompt("again", sound))[0] == sound


def test_a_reply_scores_the_same_beside_longer_ones(model):
    [alone] = model.score(Prompt("a cow"), ["Moo."])
    beside = model.score(Prompt("a cow"), ["Ein völlig anderer, viel längerer Satz: 牛", "Moo."])
    assert beside[1] == pytest.approx(alone, abs=0.05)
    assert beside[0] < alone - 20


@pytest.mark.parametrize("message", ["", "\ud800", "ཀ" * 5000, "cat " * 500])
def test_any_message_gets_some_reply(model, message):
    assert model.generate(Prompt(message, message, "xx"))[0]


def test_the_export_agrees_with_torch(model):
    path = animal_model()
    train, validation = read_for_training(path.parent, 0)
    trainer = Trainer(
        train, validation, Design(32, 1, 100, 0), path.with_name("m.model.checkpoint")
    )
    replies = [*SOUNDS.values(), "It costs 25 euros."]
    for pair in validation:
        in_torch = []
        for reply in replies:
            examples = Examples([Pair(pair.question, reply, pair.previous)], trainer.vocabulary)
            *inputs, labels = examples.batch([0], torch.device("cpu"))
            with torch.no_grad():
                following = trainer.best.cpu()(*inputs).log_softmax(1)
            in_torch.append(following[range(len(labels)), labels].sum().item())
        exported = model.score(Prompt(pair.question, pair.previous), replies)
        assert exported == pytest.approx(in_torch, rel=0.05, abs=0.1)


def test_a_resumed_run_ends_as_an_unbroken_one_does(data, tmp_path):
    whole, parts, other = (tmp_path / name for name in ("whole", "parts", "other"))
    invoke("train", data, whole, *TINY, "--epochs", 6)
    stopped = invoke("train", data, parts, *TINY, "--minutes", 0)
    assert "time budget" in stopped.stdout
    assert read_card(parts).steps == 1
    invoke("train", data, parts, *TINY, "--epochs", 6)
    assert parts.read_bytes() == whole.read_bytes()
    invoke("train", data, other, *TINY, "--epochs", 6, "--seed", 1)
    assert other.read_bytes() != whole.read_bytes()


def test_it_stops_early_and_keeps_the_best_network(data, tmp_path):
    write_lines(data / "validation.jsonl", [{"question": "a cat", "answer": "xyz xyz zyx"}])
    result = invoke("train", data, tmp_path / "m", *TINY, "--epochs", 1000, "--patience", 1)
    assert "no longer falls" in result.stdout
    progress = torch.load(tmp_path / "m.checkpoint")["progress"]
    assert read_card(tmp_path / "m").steps == progress["step"] - 50


def test_an_interrupted_run_leaves_the_model_in_use_whole(data, tmp_path, monkeypatch):
    path = tmp_path / "m"
    invoke("train", data, path, *TINY, "--epochs", 1)
    before = path.read_bytes()

    def interrupt(*_):
        raise KeyboardInterrupt

    for owner, name in ((Trainer, "_learn"), (zipfile.ZipFile, "writestr")):
        with monkeypatch.context() as patch:
            patch.setattr(owner, name, interrupt)
            assert invoke("train", data, path, *TINY, "--epochs", 2).exit_code == 1
        assert path.read_bytes() == before
    assert sorted(each.name for each in tmp_path.iterdir()) == ["m", "m.checkpoint", "set"]


def test_a_checkpoint_of_other_data_is_not_resumed(data, tmp_path):
    arguments = "train", data, tmp_path / "m", *TINY, "--epochs", 1
    invoke(*arguments)
    write_lines(data / "validation.jsonl", [{"question": "new", "answer": "New."}])
    assert "other data or options. Add --restart" in invoke(*arguments).stderr
    (tmp_path / "m.checkpoint").write_bytes(b"half a file")
    assert "is damaged" in invoke(*arguments).stderr
    assert invoke(*arguments, "--restart").exit_code == 0


@pytest.mark.parametrize("count", [0, 5])
def test_a_tiny_set_is_refused_with_advice(tmp_path, count):
    pairs = write_lines(tmp_path / "p.jsonl", [{"question": "q", "answer": "a"}] * count)
    message = invoke("train", pairs, tmp_path / "m").stderr
    assert f"has {count} usable pairs" in message
    assert "corpus gather" in message


def test_a_file_that_is_no_model_is_neither_loaded_nor_overwritten(data):
    pairs = data / "test.jsonl"
    before = pairs.read_bytes()
    assert "is not a model" in invoke("train", data, pairs).stderr
    assert pairs.read_bytes() == before
    with pytest.raises(BrilligError, match="is not a model"):
        Seq2Seq(pairs)


def test_a_missing_extra_is_named(data, tmp_path, monkeypatch):
    monkeypatch.setattr("brillig_models.extras.find_spec", lambda _: None)
    for command in (["train", data, tmp_path / "m"], ["evaluate", data, animal_model()]):
        assert 'pip install "brillig[train]"' in invoke(*command).stderr


def test_evaluation_sets_the_model_beside_three_baselines():
    path = animal_model()
    report = json.loads(invoke("evaluate", path.parent, path, "--json").stdout)
    scores = report["scores"]
    assert list(scores) == ["model", "constant", "echo", "nearest neighbour"]
    assert scores["model"]["bleu"] == pytest.approx(100)
    assert scores["model"]["embedding_average"] == pytest.approx(100, abs=0.01)
    assert scores["echo"]["bleu"] < 10
    assert scores["constant"]["distinct_1"] < scores["model"]["distinct_1"]
    assert "tok:13a" in report["signature"]
    assert report["signature"] in invoke("evaluate", path.parent, path).stdout
