"""Her ear and her sieve as files for onnxruntime, in 8 bits."""

from functools import partial
from pathlib import Path

import numpy as np
import onnx
from onnxruntime.quantization import QuantType, quantize_dynamic

from bench.training.graph import Graph
from bench.training.shape import HEADS, REACHES, TAPS, WIDTH, Weights, blocks_of, rotations
from iris.hearing.recognizers.moonshine.cleaning import BANDS

VERSIONS = {"ir_version": 11, "opset_imports": [onnx.helper.make_opsetid("", 23)]}


def export_ear(weights: Weights, path: Path) -> None:
    graph = Graph(weights)
    graph("Identity", _blocks(graph, "layer", _encode(graph, "samples")), name="scores")
    _save(graph, path, "samples", 1, "sound", "scores")


def export_sieve(weights: Weights, path: Path) -> None:
    graph = Graph(weights)
    both = _blocks(graph, "sieve", "levels")
    bias, peaks = (graph("Slice", rows, [0], [BANDS], [2]) for rows in (both, "levels"))
    heed = graph("Slice", both, [BANDS], [2 * BANDS], [2])
    graph("Sigmoid", graph("Add", bias, graph("Mul", heed, peaks)), name="shares")
    _save(graph, path, "levels", 2 * BANDS, "shares")


def _save(graph: Graph, path: Path, given: str, width: int, *results: str) -> None:
    described = partial(onnx.helper.make_tensor_value_info, elem_type=onnx.TensorProto.FLOAT)
    inputs = [described(given, shape=[1, None, width])]
    outputs = [described(name, shape=None) for name in results]
    whole = onnx.helper.make_graph(graph.nodes, path.stem, inputs, outputs, graph.constants)
    quantize_dynamic(
        onnx.helper.make_model(whole, **VERSIONS),
        path,
        op_types_to_quantize=["MatMul"],
        nodes_to_exclude=["conv1"],  # 8 bits are too few for the sound itself
        per_channel=True,
        weight_type=QuantType.QUInt8,  # signed ones overflow on older x86 processors
    )


def _encode(graph: Graph, samples: str) -> str:
    weights = graph.weights

    def convolve(name: str, rows: str) -> str:
        taps, step = TAPS[name]
        return graph.dense(name, graph.windows(rows, np.arange(taps), step), name != "conv1")

    sound = graph("Tanh", convolve("conv1", samples))
    sound = graph(
        "LayerNormalization", sound, weights["groupnorm"], weights["groupnorm_bias"], axis=1
    )
    sound = graph("Gelu", convolve("conv3", graph("Gelu", convolve("conv2", sound))))

    rates = rotations(2, len(weights["layer_norm"]) // HEADS)[1]
    frames = graph("Cast", graph("Range", 0, graph.length(sound), 1), to=onnx.TensorProto.FLOAT)
    angles = graph("Mul", graph("Reshape", frames, [1, -1, 1]), rates)
    turns = graph("Cos", angles), graph("Sin", angles)
    turning = {"interleaved": 1, "num_heads": HEADS, "rotary_embedding_dim": 2 * len(rates)}
    for block in blocks_of(weights):
        scaled = graph.standardized(sound, weights[f"{block}_input_layernorm"])
        *pair, values = (graph.dense(f"{block}_{part}_proj", scaled) for part in "qkv")
        pair = [graph("RotaryEmbedding", each, *turns, **turning) for each in pair]
        heard = graph("Attention", *pair, values, q_num_heads=HEADS, kv_num_heads=HEADS)
        sound = graph("Add", sound, graph.dense(f"{block}_o_proj", heard))
        scaled = graph.standardized(sound, weights[f"{block}_post_attention_layernorm"])
        wide = graph("Gelu", graph.dense(f"{block}_fc1", scaled))
        sound = graph("Add", sound, graph.dense(f"{block}_fc2", wide))
    return graph("Identity", graph.standardized(sound, weights["layer_norm"]), name="sound")


def _blocks(graph: Graph, part: str, rows: str) -> str:
    hidden = graph.dense(f"{part}_in", rows)
    for block, reach in enumerate(REACHES[part]):
        scaled = graph("RMSNormalization", hidden, np.ones(WIDTH, np.float32), epsilon=1e-4)
        padded = graph("Pad", scaled, [0, reach, 0] * 2)
        around = graph.windows(padded, reach * np.arange(3), 1)
        hidden = graph("Add", hidden, graph("Relu", graph.dense(f"{part}_{block}", around)))
    return graph.dense(f"{part}_out", hidden)
