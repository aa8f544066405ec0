"""Turns a BERT-shaped safetensors model into 8-bit files for ONNX Runtime, without torch.

The token table stays out of the graph: as a file of its own it can be memory-mapped, so only
the rows in use are read, and all workers share them.
"""

import shutil
from pathlib import Path
from typing import Any, Literal

import msgspec
import numpy as np
import onnx
from onnx import helper
from safetensors import SafetensorError, safe_open

from brillig_models.encoder import model
from brillig_models.encoder.model import Vectors
from brillig_models.errors import BrilligError
from brillig_models.graphs import CONTRIB, Graph, quantise

_ROWS_AT_ONCE = 10_000


class _Config(msgspec.Struct):
    model_type: Literal["bert"]
    hidden_act: Literal["gelu"]
    hidden_size: int
    num_attention_heads: int
    num_hidden_layers: int
    layer_norm_eps: float
    vocab_size: int


class _Bert(Graph):
    def build(self, config: _Config) -> onnx.ModelProto:
        states = [self.normalise(model.INPUT, "embeddings.LayerNorm")]
        for number in range(config.num_hidden_layers):
            states.append(self._layer(states[-1], f"encoder.layer.{number}", config))
        # The last layers blur each word into the sentence; its own meaning is clearest before.
        outputs = [states[-1], states[config.num_hidden_layers * 3 // 4]]
        shape: list[str | int] = [1, "tokens", config.hidden_size]
        ends = [
            helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, shape)
            for name in (model.INPUT, *outputs)
        ]
        return self.finish(ends[:1], ends[1:])

    def _layer(self, x: str, name: str, config: _Config) -> str:
        parts = [f"{name}.attention.self.{part}" for part in ("query", "key", "value")]
        attended = self.node(
            "MultiHeadAttention",
            *self.linears(x, *parts),
            domain=CONTRIB,
            num_heads=config.num_attention_heads,
        )
        x = self._residual(x, attended, f"{name}.attention.output")
        wide = self.node("Gelu", self.linear(x, f"{name}.intermediate.dense"), domain=CONTRIB)
        return self._residual(x, wide, f"{name}.output")

    def _residual(self, x: str, update: str, name: str) -> str:
        total = self.node("Add", x, self.linear(update, f"{name}.dense"))
        return self.normalise(total, f"{name}.LayerNorm")


def convert(source: Path, target: Path) -> None:
    try:
        config = msgspec.json.decode((source / "config.json").read_bytes(), type=_Config)
        with safe_open(source / "model.safetensors", "np") as tensors:
            _write_weights(config, tensors, target)
    except (msgspec.DecodeError, SafetensorError) as error:
        raise BrilligError(f"{source} does not hold a usable BERT encoder: {error}") from error
    shutil.copyfile(source / "sentencepiece.bpe.model", target / model.TOKENIZER)


def _write_weights(config: _Config, tensors: Any, target: Path) -> None:
    def weight(name: str) -> Vectors:
        return np.asarray(tensors.get_tensor(name), np.float32)

    onnx.save(_Bert(weight, config.layer_norm_eps).build(config), target / model.GRAPH)
    positions = weight("embeddings.position_embeddings.weight")[: model.MAX_TOKENS]
    np.save(
        target / model.POSITIONS, positions + weight("embeddings.token_type_embeddings.weight")[0]
    )

    table = tensors.get_slice("embeddings.word_embeddings.weight")
    size = config.vocab_size
    blocks = [
        quantise(table[start : min(start + _ROWS_AT_ONCE, size)].astype(np.float32), 127)
        for start in range(0, size, _ROWS_AT_ONCE)
    ]
    np.save(target / model.TOKENS, np.concatenate([integers for integers, _ in blocks]))
    np.save(target / model.TOKEN_SCALES, np.concatenate([scales for _, scales in blocks]))
