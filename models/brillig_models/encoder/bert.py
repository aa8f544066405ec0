"""BERT as an 8-bit ONNX graph, in which a text's result is the same whatever runs beside it.

The tokens of all texts lie in one row, without padding, and only attention takes them apart.
Activations are rounded over ranges that are fixed beforehand: a range found at run time would
depend on the other texts.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Literal

import msgspec
import numpy as np
import onnx
from onnx import TensorProto, helper

from brillig_models.encoder.model import EMBEDDINGS, LENGTHS
from brillig_models.graphs import CONTRIB, Floats, Graph
from brillig_models.runtime import open_session

Weights = Callable[[str], Floats]
Range = tuple[Floats, Floats]  # the lowest and the highest value of each channel

_HEADROOM = 1.1  # real text reaches a little further than the samples
_LEVELS = 255


class Config(msgspec.Struct):
    model_type: Literal["bert"]
    hidden_act: Literal["gelu"]
    hidden_size: int
    num_attention_heads: int
    num_hidden_layers: int
    layer_norm_eps: float
    vocab_size: int


def quantised_bert(
    config: Config, weight: Weights, samples: Iterable[Mapping[str, Any]]
) -> onnx.ModelProto:
    """`samples` are inputs of the graph, from which it takes the ranges of its activations."""
    ranges = _ExactBert(config, weight).measure(samples)
    return _QuantisedBert(config, weight, iter(ranges)).build()


def _floats(*names: str) -> list[onnx.ValueInfoProto]:
    return [helper.make_tensor_value_info(name, TensorProto.FLOAT, [None] * 3) for name in names]


class _Bert(Graph):
    def __init__(self, config: Config, weight: Weights) -> None:
        super().__init__(weight, config.layer_norm_eps)
        self._config = config

    def _states(self) -> list[str]:
        """The input of the first layer, and the output of each."""
        states = [self.normalise(EMBEDDINGS, "embeddings.LayerNorm")]
        for number in range(self._config.num_hidden_layers):
            states.append(self._layer(states[-1], f"encoder.layer.{number}"))
        return states

    def _model(self, outputs: Sequence[str]) -> onnx.ModelProto:
        lengths = helper.make_tensor_value_info(LENGTHS, TensorProto.INT64, ["texts"])
        return self.finish([*_floats(EMBEDDINGS), lengths], _floats(*outputs))

    def _layer(self, x: str, name: str) -> str:
        parts = [f"{name}.attention.self.{part}" for part in ("query", "key", "value")]
        x = self._residual(x, self._attend(self.linear(x, *parts)), f"{name}.attention.output")
        wide = self.node("Gelu", self.linear(x, f"{name}.intermediate.dense"), domain=CONTRIB)
        return self._residual(x, wide, f"{name}.output")

    def _attend(self, joined: str) -> str:
        """Within each text, from its queries, keys and values side by side."""
        parts, heads = ("query", "key", "value"), self._config.num_attention_heads
        nodes = [
            helper.make_node("Split", ["text"], parts, axis=2),
            helper.make_node(
                "MultiHeadAttention", parts, ["attended"], domain=CONTRIB, num_heads=heads
            ),
        ]
        body = helper.make_graph(nodes, "attention", _floats("text"), _floats("attended"))
        texts = self.node("SplitToSequence", joined, LENGTHS, axis=1)
        return self.node("ConcatFromSequence", self.node("SequenceMap", texts, body=body), axis=1)

    def _residual(self, x: str, update: str, name: str) -> str:
        total = self.node("Add", x, self.linear(update, f"{name}.dense"))
        return self.normalise(total, f"{name}.LayerNorm")


class _ExactBert(_Bert):
    def measure(self, samples: Iterable[Mapping[str, Any]]) -> list[Range]:
        """The range of what goes into each multiplication, in their order."""
        self._extremes: list[str] = []
        self._states()
        session = open_session(self._model(self._extremes).SerializeToString())
        runs = [session.run(None, sample) for sample in samples]
        seen = [np.concatenate(each).squeeze(1) for each in zip(*runs, strict=True)]
        return [
            (lows.min(axis=0), highs.max(axis=0))
            for lows, highs in zip(seen[::2], seen[1::2], strict=True)
        ]

    def multiply(self, x: str, weight: Floats, bias: Floats) -> str:
        self._extremes += [self.node(each, x, axes=[1]) for each in ("ReduceMin", "ReduceMax")]
        product = self.node("MatMul", x, self.constant(weight.T))
        return self.node("Add", product, self.constant(bias))


class _QuantisedBert(_Bert):
    def __init__(self, config: Config, weight: Weights, ranges: Iterator[Range]) -> None:
        super().__init__(config, weight)
        self._ranges = ranges

    def build(self) -> onnx.ModelProto:
        states = self._states()
        # The last layers blur each word into the sentence; its own meaning is clearest before.
        return self._model([states[-1], states[self._config.num_hidden_layers * 3 // 4]])

    def multiply(self, x: str, weight: Floats, bias: Floats) -> str:
        lows, highs = next(self._ranges)
        # A few channels are far larger than the rest, and would leave those few levels. The
        # weights take over half of their excess (SmoothQuant, Xiao et al. 2023).
        sizes = np.maximum(-lows, highs)
        excess = np.sqrt(np.maximum(sizes / np.median(sizes), 1))
        low, high = min((lows / excess).min(), 0), max((highs / excess).max(), 0)
        step = self.constant(np.array(_HEADROOM * (high - low) / _LEVELS, np.float32))
        zero = self.constant(np.array(round(-low / (high - low) * _LEVELS), np.uint8))
        evened = self.node("Mul", x, self.constant(1 / excess))
        rounded = self.node("QuantizeLinear", evened, step, zero)
        integers, scales = self.quantised(weight * excess)
        inputs = rounded, integers, step, scales, zero, "", self.constant(bias)
        return self.node("MatMulIntegerToFloat", *inputs, domain=CONTRIB)
