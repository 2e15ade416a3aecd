"""Moonshine as its makers trained it: her ear starts from it, and is taught by it."""

import re
import tempfile
from collections.abc import Iterable
from pathlib import Path

import numpy as np
import onnx
import onnxruntime

from bench.training.shape import Weights
from iris.audio.samples import Samples
from iris.hearing.recognizers.moonshine.decoder import transcribe
from iris.hearing.recognizers.moonshine.network import DECODER, TOKENIZER, Decoding, Floats, load
from iris.hearing.recognizers.moonshine.spelling import Vocabulary
from iris.hearing.recognizers.moonshine.views import MARGIN

ENCODER = "encoder_model.ort"
GROUPNORM = {"/groupnorm/Mul_output_0": "groupnorm", "/groupnorm/Add_output_0": "groupnorm_bias"}


class Teacher:
    def __init__(self, folder: Path) -> None:
        self._encoder, self._decoder = load(folder / ENCODER), load(folder / DECODER)
        self._vocabulary = Vocabulary(folder / TOKENIZER)
        self.encoder, self.decoder = _encoder_weights(folder), _decoder_weights(folder)
        self.marks = self._vocabulary.marks

    def spell(self, words: str) -> list[int]:
        return [token.fed for word in self._vocabulary.sentence(words) for token in word]

    def encode(self, samples: Samples) -> Floats:
        batch = samples[np.newaxis]
        inputs = {"input_values": batch, "attention_mask": np.ones(batch.shape, np.int64)}
        return self._encoder.run(None, inputs)[0][0]

    def transcribe(self, samples: Samples) -> str:
        sound = self.encode(np.pad(samples, MARGIN))
        return transcribe(Decoding(self._decoder, sound), self._vocabulary)


def _encoder_weights(folder: Path) -> Weights:
    graph = _graph(folder / ENCODER)
    return _weights(graph.initializer, graph.node)


def _decoder_weights(folder: Path) -> Weights:
    graph = _graph(folder / DECODER)
    branches = {each.name: each.g for node in graph.node for each in node.attribute}
    whole = branches["else_branch"]  # the other writes a token at a time
    return _weights([*graph.initializer, *whole.initializer], whole.node)


def _weights(tensors: Iterable[onnx.TensorProto], nodes: Iterable[onnx.NodeProto]) -> Weights:
    """Every matrix has a row for each input. A convolution's rows go tap by tap."""
    stored = {each.name: onnx.numpy_helper.to_array(each) for each in tensors}
    weights = {}
    for name, array in stored.items():
        if conv := re.fullmatch(r"(conv\d)\.weight.*", name):
            weights[conv[1]] = array.T.reshape(-1, len(array))
        elif re.search(r"\.(weight|bias)(_merged_0)?$", name):
            weights[_short(name)] = array
    for node in nodes:
        constant = next((name for name in node.input if name in stored), "")
        if node.output[0] in GROUPNORM:
            weights[GROUPNORM[node.output[0]]] = stored[constant].ravel()
        elif constant.endswith("_quantized"):
            stem = constant.removesuffix("quantized")
            steps = stored[constant].astype(np.float32) - stored[f"{stem}zero_point"]
            weights[_short(node.output[0])] = steps * stored[f"{stem}scale"]
    return weights


def _graph(path: Path) -> onnx.GraphProto:
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    with tempfile.NamedTemporaryFile(suffix=".onnx") as file:
        options.optimized_model_filepath = file.name
        onnxruntime.InferenceSession(path, options)
        return onnx.load(file.name).graph


def _short(name: str) -> str:
    """From "/layers.0/mlp/fc1/Add_output_0" to "0_fc1", and "conv2.bias" to "conv2_bias"."""
    padding = {"", "model", "decoder", "layers", "mlp", "self_attn", "weight"}
    parts = re.split(r"[./]", name.removesuffix("_merged_0"))
    return "_".join(part for part in parts if part not in padding and "_output" not in part)
