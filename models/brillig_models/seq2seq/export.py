"""Writes a trained network as one file of 8-bit graphs for ONNX Runtime."""

import zipfile
from pathlib import Path

import msgspec
import numpy as np
from onnx import TensorProto, helper

from brillig_models.graphs import CONTRIB, Graph, quantise
from brillig_models.seq2seq import model
from brillig_models.seq2seq.network import HEAD_WIDTH, Network
from brillig_models.seq2seq.vocabulary import Vocabulary
from brillig_models.storage import replacing


class _Stack(Graph):
    def __init__(self, network: Network, name: str) -> None:
        weights = network.state_dict()
        super().__init__(lambda key: weights[key].cpu().numpy(), network.encoder.norm.eps)
        self._name = name
        self._width = network.output.in_features
        self._layers = len(network.encoder.layers)

    def encoder(self) -> bytes:
        return self._serialise(self._states(), 3, tokens=2, positions=1)

    def decoder(self) -> bytes:
        """Gives the next token's log probabilities, only for the `wanted` places of the batch."""
        states = self.node("Gather", self._in_one_row(self._states()), "wanted", axis=1)
        result = self.node("LogSoftmax", self.linear(states, "output"))
        return self._serialise(result, 3, tokens=2, positions=1, wanted=1, memory=3)

    def _serialise(self, output: str, rank: int, **inputs: int) -> bytes:
        ends = [
            helper.make_tensor_value_info(
                name,
                TensorProto.FLOAT if dimensions == 3 else TensorProto.INT64,
                [None] * dimensions,
            )
            for name, dimensions in (inputs | {output: rank}).items()
        ]
        return bytes(self.finish(ends[:-1], ends[-1:]).SerializeToString())

    def _states(self) -> str:
        scale = self._width**0.5
        x = self.node("Add", self._embed("tokens", scale), self._embed("positions", scale / 2))
        for number in range(self._layers):
            layer = f"{self._name}.layers.{number}"
            x = self.node("Add", x, self._attend_to_self(x, f"{layer}.own"))
            if self._name == "decoder":
                x = self.node("Add", x, self._attend_to_memory(x, f"{layer}.cross"))
            wide = self.linear(self.normalise(x, f"{layer}.norm"), f"{layer}.widen")
            x = self.node("Add", x, self.linear(self.node("Relu", wide), f"{layer}.narrow"))
        return self.normalise(x, f"{self._name}.norm")

    def _embed(self, name: str, scale: float) -> str:
        integers, scales = quantise(self.weight(f"{self._name}.{name}.weight") * scale, 127)
        rows = self.node("Gather", self.constant(integers), name)
        sizes = self.node("Gather", self.constant(scales[:, None]), name)
        return self.node("Mul", self.node("Cast", rows, to=TensorProto.FLOAT), sizes)

    def _attend_to_self(self, x: str, name: str) -> str:
        names = (f"{name}.{part}" for part in ("query", "key", "value"))
        parts = self._linears(self.normalise(x, f"{name}.norm"), *names)
        return self._attend(name, *parts, causal=self._name == "decoder")

    def _attend_to_memory(self, x: str, name: str) -> str:
        # All replies of a batch read one message, so its keys and values are worked out once.
        query = self.linear(self.normalise(self._in_one_row(x), f"{name}.norm"), f"{name}.query")
        parts = self._linears("memory", f"{name}.key", f"{name}.value")
        attended = self._attend(name, query, *parts, causal=False)
        return self.node("Reshape", attended, self.node("Shape", x))

    def _linears(self, x: str, *names: str) -> list[str]:
        """The output of each of these layers, from one multiplication."""
        self._nodes.append(helper.make_node("Split", [self.linear(x, *names)], names, axis=2))
        return list(names)

    def _attend(self, name: str, *parts: str, causal: bool) -> str:
        options = {"num_heads": self._width // HEAD_WIDTH, "unidirectional": int(causal)}
        mixed = self.node("MultiHeadAttention", *parts, domain=CONTRIB, **options)
        return self.linear(mixed, f"{name}.out")

    def _in_one_row(self, x: str) -> str:
        return self.node("Reshape", x, self.constant(np.array([1, -1, self._width], np.int64)))


def export(network: Network, vocabulary: Vocabulary, card: model.Card, path: Path) -> None:
    """A model that is already at `path` stays whole until the new one is."""
    members = {
        model.CARD: msgspec.json.format(msgspec.json.encode(card)),
        model.MESSAGES: vocabulary.messages,
        model.REPLIES: vocabulary.replies,
        model.ENCODER: _Stack(network, "encoder").encoder(),
        model.DECODER: _Stack(network, "decoder").decoder(),
    }
    with replacing(path) as file, zipfile.ZipFile(file, "w") as archive:
        for name, content in members.items():
            # A ZipInfo has a fixed date, so the same training gives the same bytes.
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
