import json
import shutil
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from safetensors.numpy import save_file

from brillig.paths import cache_dir
from brillig_models.encoder import VectorCache, load_encoder
from brillig_models.errors import BrilligError
from support.encoders import shared_vectors


@pytest.fixture
def encoder():
    return shared_vectors().encoder


@pytest.fixture
def tiny_model(tmp_path, encoder):
    """A folder with a random BERT of one narrow layer."""
    folder, width, chance = tmp_path / "tiny", 8, np.random.default_rng(0)
    folder.mkdir()
    shapes = {
        "embeddings.word_embeddings.weight": (250_037, width),
        "embeddings.position_embeddings.weight": (512, width),
        "embeddings.token_type_embeddings.weight": (2, width),
    }
    layer = "encoder.layer.0."
    for name in ("embeddings", layer + "attention.output", layer + "output"):
        shapes |= {f"{name}.LayerNorm.{part}": (width,) for part in ("weight", "bias")}
    dense = [f"{each}.dense" for each in ("attention.output", "intermediate", "output")]
    for name in dense + [f"attention.self.{each}" for each in ("query", "key", "value")]:
        shapes |= {f"{layer}{name}.weight": (width, width), f"{layer}{name}.bias": (width,)}
    weights = {name: chance.standard_normal(shape, np.float32) for name, shape in shapes.items()}
    save_file(weights, folder / "model.safetensors")
    config = {"model_type": "bert", "hidden_act": "gelu", "hidden_size": width}
    config |= {"num_attention_heads": 2, "num_hidden_layers": 1, "layer_norm_eps": 1e-12}
    (folder / "config.json").write_text(json.dumps(config | {"vocab_size": 250_037}))
    tokenizer = cache_dir() / "encoders" / encoder.name / "tokenizer.model"
    shutil.copy(tokenizer, folder / "sentencepiece.bpe.model")
    return folder


def test_translations_lie_closer_than_other_sentences(encoder):
    english, *others = encoder.encode(
        ["When do you open?", "Wann öffnen Sie?", "你们几点开门？", "The cat is asleep."]
    )
    german, chinese, cat = np.array(others) @ english
    assert min(german, chinese) > 0.6 > 0.3 > cat
    assert english @ english == pytest.approx(1)


@settings(max_examples=10)
@given(st.lists(st.text("ab 錢ก?", max_size=150), max_size=6), st.data())
def test_a_reading_does_not_depend_on_its_batch(others, data):
    encoder, text = shared_vectors().encoder, "Where is my parcel?"
    place = data.draw(st.integers(0, len(others)))
    (alone,) = encoder.read([text])
    together = list(encoder.read([*others[:place], text, *others[place:]]))[place]
    assert all((one == other).all() for one, other in zip(alone, together, strict=True))


def test_a_closing_mark_changes_nothing(encoder):
    bare, asked, mark = encoder.encode(["Do you deliver", "Do you deliver?! ", "?"])
    assert (bare == asked).all()
    assert mark @ mark == pytest.approx(1)


def test_it_knows_which_scripts_it_cannot_read(encoder):
    assert all(map(encoder.can_read, ["hello", "幾點開門", "กี่โมง", "a\ud800b c"]))
    assert not any(map(encoder.can_read, ["བཀྲ་ཤིས་བདེ་ལེགས།", "", " "]))


def test_a_word_is_read_in_its_context(encoder):
    texts = ["Is there a charge for it?", "There is no extra charge.", "Charge the battery."]
    places = [text.lower().index("charge") for text in texts]
    words = [(text, at, at + 6) for text, at in zip(texts, places, strict=True)]
    fee, cost, battery = (middle for _, middle in encoder.encode_words(words))
    assert fee @ cost > fee @ battery


def test_an_interrupted_encoding_resumes(encoder, tmp_path, monkeypatch):
    texts = [str(number) for number in range(205)]
    read, seen = encoder.read, []

    def counting(some):
        seen.append(some)
        if len(seen) == 2:
            raise KeyboardInterrupt
        return read(some)

    monkeypatch.setattr(encoder, "read", counting)
    with pytest.raises(KeyboardInterrupt):
        VectorCache(encoder, tmp_path).encode(texts)
    vectors = VectorCache(encoder, tmp_path).encode([*texts, "ཀ་ཁ།"])
    assert seen[2:] == [texts[200:]]
    assert vectors[7] == pytest.approx(next(read(["7"])).vector, abs=1e-3)
    assert not vectors[-1].any()


def test_two_processes_convert_a_folder_without_torch_or_the_hub(tiny_model, tmp_path):
    program = (
        "import sys; from pathlib import Path; from brillig_models.encoder import load_encoder\n"
        "encoder = load_encoder(Path(sys.argv[1]), Path(sys.argv[2]))\n"
        "print(encoder.dimensions, {'torch', 'huggingface_hub'} & set(sys.modules))"
    )
    command = [sys.executable, "-c", program, tiny_model, tmp_path / "cache"]
    processes = [subprocess.Popen(command, stdout=subprocess.PIPE, text=True) for _ in range(2)]
    assert [process.communicate()[0] for process in processes] == ["8 set()\n"] * 2
    assert load_encoder(tiny_model, tmp_path / "cache").encode(["hello"]).shape == (1, 8)
    assert len(list((tmp_path / "cache/encoders").glob("*/"))) == 1


def test_a_bad_folder_is_named(tiny_model, tmp_path):
    (tiny_model / "model.safetensors").write_text("not a model")
    with pytest.raises(BrilligError, match="does not hold a usable BERT encoder"):
        load_encoder(tiny_model, tmp_path)
    (tiny_model / "config.json").unlink()
    with pytest.raises(BrilligError, match=r"lacks config\.json"):
        load_encoder(tiny_model, tmp_path)


def test_a_failed_download_says_what_to_do(tmp_path, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    with pytest.raises(BrilligError, match=r'(?s)encoder = "path/to/folder".*encoder = false'):
        load_encoder("example/missing", tmp_path)
