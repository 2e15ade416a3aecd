"""Her ear as one file for onnxruntime, in 8 bits."""

from pathlib import Path

import numpy as np
import onnx
from onnxruntime.quantization import QuantType, quantize_dynamic

from bench.training.graph import Graph
from bench.training.shape import HEADS, LAYER_WIDTH, REACHES, TAPS, Weights, blocks_of, rotations

VERSIONS = {"ir_version": 11, "opset_imports": [onnx.helper.make_opsetid("", 23)]}


def export(weights: Weights, path: Path) -> None:
    graph = Graph(weights)
    _read_phonemes(graph, _encode(graph, "samples"))
    samples, *results = (
        onnx.helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, shape)
        for name, shape in (("samples", [1, None, 1]), ("sound", None), ("scores", None))
    )
    whole = onnx.helper.make_graph(graph.nodes, "ear", [samples], results, graph.constants)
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


def _read_phonemes(graph: Graph, sound: str) -> str:
    hidden = graph.dense("layer_in", sound)
    for block, reach in enumerate(REACHES):
        scaled = graph("RMSNormalization", hidden, np.ones(LAYER_WIDTH, np.float32), epsilon=1e-4)
        padded = graph("Pad", scaled, [0, reach, 0] * 2)
        around = graph.windows(padded, reach * np.arange(3), 1)
        hidden = graph("Add", hidden, graph("Relu", graph.dense(f"layer_{block}", around)))
    return graph("Identity", graph.dense("layer_out", hidden), name="scores")
