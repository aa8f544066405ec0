"""Builds ONNX graphs with 8-bit weights, from a Transformer's named arrays."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

Floats = NDArray[np.float32]

CONTRIB = "com.microsoft"
# Without VNNI, x86 adds pairs of products in 16 bits, which full 8-bit weights would overflow.
_WEIGHT_RANGE = 64


def quantise(rows: Floats, limit: int) -> tuple[NDArray[np.int8], Floats]:
    scales = np.maximum(np.abs(rows).max(axis=1), 1e-9) / limit
    return np.round(rows / scales[:, None]).astype(np.int8), scales


class Graph:
    """Each method adds to the graph, and gives the name of what it computes."""

    def __init__(self, weight: Callable[[str], Floats], epsilon: float) -> None:
        self.weight = weight
        self._epsilon = epsilon
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []

    def finish(
        self, inputs: Sequence[onnx.ValueInfoProto], outputs: Sequence[onnx.ValueInfoProto]
    ) -> onnx.ModelProto:
        graph = helper.make_graph(self._nodes, "brillig", inputs, outputs, self._constants)
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid(CONTRIB, 1)]
        return helper.make_model(graph, opset_imports=opsets, ir_version=8)

    def normalise(self, x: str, name: str) -> str:
        scale, shift = (self.constant(self.weight(f"{name}.{p}")) for p in ("weight", "bias"))
        return self.node("LayerNormalization", x, scale, shift, epsilon=self._epsilon)

    def linear(self, x: str, *names: str) -> str:
        """The outputs of these layers, side by side."""
        weight, bias = (
            np.concatenate([self.weight(f"{name}.{part}") for name in names])
            for part in ("weight", "bias")
        )
        return self.multiply(x, weight, bias)

    def multiply(self, x: str, weight: Floats, bias: Floats) -> str:
        """Rounds `x` to 8 bits over the range that it has in each run."""
        inputs = [*self.quantised(weight), "", self.constant(bias)]
        return self.node("DynamicQuantizeMatMul", x, *inputs, domain=CONTRIB)

    def quantised(self, weight: Floats) -> tuple[str, str]:
        """The integers of a weight matrix, and the scale of each of its outputs."""
        integers, scales = quantise(weight, _WEIGHT_RANGE)
        return self.constant(integers.T), self.constant(scales)

    def constant(self, array: NDArray[Any]) -> str:
        name = f"constant{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(array, name))
        return name

    def node(self, operator: str, *inputs: str, **attributes: Any) -> str:
        name = f"node{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, inputs, [name], **attributes))
        return name
