"""Writing a network for onnxruntime as if it were arithmetic."""

from collections.abc import Iterator

import numpy as np
import onnx

from bench.training.shape import Weights


class Graph:
    """Each call adds a node, and gives the name of its result."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[onnx.TensorProto] = []

    def __call__(self, operator: str, *inputs: object, name: str = "", **settings: object) -> str:
        name = name or f"{operator}{len(self.nodes)}"
        sources = list(self._named(inputs))
        self.nodes.append(onnx.helper.make_node(operator, sources, [name], name, **settings))
        return name

    def dense(self, name: str, rows: str, uneven: bool = False) -> str:
        """`uneven` rows are rounded each by its own size, or the quiet ones would be lost."""
        if uneven:
            sizes = self("Add", self("ReduceMax", self("Abs", rows), [-1]), np.float32(1e-6))
            rows = self("Div", rows, sizes)
        rows = self("MatMul", rows, self.weights[name], name=name)
        rows = self("Mul", rows, sizes) if uneven else rows
        bias = self.weights.get(f"{name}_bias")
        return rows if bias is None else self("Add", rows, bias)

    def standardized(self, rows: str, gain: np.ndarray) -> str:
        return self("LayerNormalization", rows, gain)

    def length(self, rows: str) -> str:
        return self("Gather", self("Shape", rows), 1)

    def windows(self, rows: str, taps: np.ndarray, step: int) -> str:
        """For every `step` rows, those that lie `taps` further on, side by side."""
        end = self("Sub", self.length(rows), taps[-1])
        places = self("Add", self("Unsqueeze", self("Range", 0, end, step), [1]), taps)
        return self("Reshape", self("Gather", rows, places, axis=1), [0, 0, -1])

    def _named(self, inputs: tuple[object, ...]) -> Iterator[str]:
        for each in inputs:
            if isinstance(each, str):
                yield each
            else:
                name = f"constant{len(self.constants)}"
                self.constants.append(onnx.numpy_helper.from_array(np.asarray(each), name))
                yield name
