"""Turns a BERT-shaped safetensors model into 8-bit files for ONNX Runtime, without torch.

The token table stays out of the graph: as a file of its own it can be memory-mapped, so only
the rows in use are read, and all workers share them.
"""

import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal

import msgspec
import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper
from safetensors import SafetensorError, safe_open

from brillig_models.encoder import model
from brillig_models.encoder.model import Vectors
from brillig_models.errors import BrilligError

_CONTRIB = "com.microsoft"
# Without VNNI, x86 adds pairs of products in 16 bits, which full 8-bit weights would overflow.
_WEIGHT_RANGE = 64
_ROWS_AT_ONCE = 10_000


class _Config(msgspec.Struct):
    model_type: Literal["bert"]
    hidden_act: Literal["gelu"]
    hidden_size: int
    num_attention_heads: int
    num_hidden_layers: int
    layer_norm_eps: float
    vocab_size: int


def _quantise(rows: Vectors, limit: int) -> tuple[NDArray[np.int8], Vectors]:
    scales = np.maximum(np.abs(rows).max(axis=1), 1e-9) / limit
    return np.round(rows / scales[:, None]).astype(np.int8), scales


class _Graph:
    def __init__(self, config: _Config, weight: Callable[[str], Vectors]) -> None:
        self._config = config
        self._weight = weight
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []

    def build(self) -> onnx.ModelProto:
        states = [self._normalise(model.INPUT, "embeddings.LayerNorm")]
        for number in range(self._config.num_hidden_layers):
            states.append(self._layer(states[-1], f"encoder.layer.{number}"))
        # The last layers blur each word into the sentence; its own meaning is clearest before.
        outputs = [states[-1], states[self._config.num_hidden_layers * 3 // 4]]
        shape: list[str | int] = [1, "tokens", self._config.hidden_size]
        ends = [
            helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, shape)
            for name in (model.INPUT, *outputs)
        ]
        graph = helper.make_graph(self._nodes, "encoder", ends[:1], ends[1:], self._constants)
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid(_CONTRIB, 1)]
        return helper.make_model(graph, opset_imports=opsets, ir_version=8)

    def _layer(self, x: str, name: str) -> str:
        parts = [f"{name}.attention.self.{part}" for part in ("query", "key", "value")]
        self._nodes.append(helper.make_node("Split", [self._linear(x, *parts)], parts, axis=2))
        heads = self._config.num_attention_heads
        attended = self._node("MultiHeadAttention", *parts, domain=_CONTRIB, num_heads=heads)
        x = self._residual(x, attended, f"{name}.attention.output")
        wide = self._node("Gelu", self._linear(x, f"{name}.intermediate.dense"), domain=_CONTRIB)
        return self._residual(x, wide, f"{name}.output")

    def _residual(self, x: str, update: str, name: str) -> str:
        total = self._node("Add", x, self._linear(update, f"{name}.dense"))
        return self._normalise(total, f"{name}.LayerNorm")

    def _normalise(self, x: str, name: str) -> str:
        scale, shift = (self._constant(self._weight(f"{name}.{p}")) for p in ("weight", "bias"))
        epsilon = self._config.layer_norm_eps
        return self._node("LayerNormalization", x, scale, shift, epsilon=epsilon)

    def _linear(self, x: str, *names: str) -> str:
        weight, bias = (
            np.concatenate([self._weight(f"{name}.{part}") for name in names])
            for part in ("weight", "bias")
        )
        integers, scales = _quantise(weight, _WEIGHT_RANGE)
        inputs = [self._constant(integers.T), self._constant(scales), "", self._constant(bias)]
        return self._node("DynamicQuantizeMatMul", x, *inputs, domain=_CONTRIB)

    def _constant(self, array: NDArray[Any]) -> str:
        name = f"constant{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(array, name))
        return name

    def _node(self, operator: str, *inputs: str, **attributes: Any) -> str:
        name = f"node{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, inputs, [name], **attributes))
        return name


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

    onnx.save(_Graph(config, weight).build(), target / model.GRAPH)
    positions = weight("embeddings.position_embeddings.weight")[: model.MAX_TOKENS]
    np.save(
        target / model.POSITIONS, positions + weight("embeddings.token_type_embeddings.weight")[0]
    )

    table = tensors.get_slice("embeddings.word_embeddings.weight")
    size = config.vocab_size
    blocks = [
        _quantise(table[start : min(start + _ROWS_AT_ONCE, size)].astype(np.float32), 127)
        for start in range(0, size, _ROWS_AT_ONCE)
    ]
    np.save(target / model.TOKENS, np.concatenate([integers for integers, _ in blocks]))
    np.save(target / model.TOKEN_SCALES, np.concatenate([scales for _, scales in blocks]))
