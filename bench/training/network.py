"""Her ear as jax can train it: Moonshine's encoder, and on top a layer that reads phonemes.

`export.py` writes the same network for onnxruntime.
"""

import jax
import jax.numpy as jnp
import numpy as np

from bench.corpus.split import chance
from bench.training.shape import (
    HEADS,
    REACHES,
    TAPS,
    WIDTH,
    Weights,
    blocks_of,
    rotations,
)
from iris.hearing.recognizers.moonshine.cleaning import BANK, samples_of


def untrained(part: str, inputs: int, outputs: int) -> Weights:
    """For the phoneme layer or the sieve."""
    shapes = {"in": (inputs, WIDTH), "out": (WIDTH, outputs)}
    shapes |= {str(block): (3 * WIDTH, WIDTH) for block in range(len(REACHES[part]))}
    weights, random = {}, chance(part)
    for name, (rows, columns) in shapes.items():
        spread = {"in": 2, "out": 0.2}.get(name, 0.5) / rows**0.5
        weights[f"{part}_{name}"] = random.normal(0, spread, (rows, columns)).astype(np.float32)
        weights[f"{part}_{name}_bias"] = np.zeros(columns, np.float32)
    return weights


def encode(weights: Weights, samples: jax.Array) -> jax.Array:
    """From clips of one length to their features, frame by frame."""
    sound = jnp.tanh(_convolve(weights, "conv1", samples[..., np.newaxis]))
    sound = jax.nn.standardize(sound, (1, 2)) * weights["groupnorm"] + weights["groupnorm_bias"]
    sound = jax.nn.gelu(_convolve(weights, "conv2", sound))
    sound = jax.nn.gelu(_convolve(weights, "conv3", sound))
    for block in blocks_of(weights):
        scaled = jax.nn.standardize(sound) * weights[f"{block}_input_layernorm"]
        sound += _attend(weights, f"{block}", scaled)
        scaled = jax.nn.standardize(sound) * weights[f"{block}_post_attention_layernorm"]
        wide = jax.nn.gelu(_dense(weights, f"{block}_fc1", scaled))
        sound += _dense(weights, f"{block}_fc2", wide)
    return jax.nn.standardize(sound) * weights["layer_norm"]


def read_phonemes(weights: Weights, sound: jax.Array) -> jax.Array:
    """A score for each frame and phoneme, and last for none."""
    return _blocks(weights, "layer", sound)


def sift(weights: Weights, levels: jax.Array) -> jax.Array:
    """The share of each band to keep, in each frame."""
    # A harmonic is too fine for the blocks to carry, so they say how much a peak counts.
    bias, heed = jnp.split(_blocks(weights, "sieve", levels), 2, axis=-1)
    return jax.nn.sigmoid(bias + heed * levels[..., : heed.shape[-1]])


def sifted(spectra: jax.Array, gains: jax.Array, length: int) -> jax.Array:
    """Each clip with these gains for its bands, at full scale."""
    clips = jax.vmap(samples_of)(spectra * (gains @ BANK).mT)[:, :length]
    return clips / jax.lax.stop_gradient(jnp.abs(clips).max(axis=1, keepdims=True) + 1e-9)


def decode(weights: Weights, sound: jax.Array, tokens: jax.Array) -> jax.Array:
    """Moonshine's decoder, which is not trained: a score for every token, after each of these."""
    text = weights["embed_tokens"][tokens].astype(jnp.float32)
    ahead = np.triu(np.full((tokens.shape[1],) * 2, -1e9, np.float32), 1)
    for block in blocks_of(weights):
        scaled = jax.nn.standardize(text) * weights[f"{block}_input_layernorm"]
        text += _attend(weights, f"{block}", scaled, hidden=ahead)
        scaled = jax.nn.standardize(text) * weights[f"{block}_post_attention_layernorm"]
        text += _attend(weights, f"{block}_encoder_attn", scaled, sound)
        scaled = jax.nn.standardize(text) * weights[f"{block}_final_layernorm"]
        wide, gate = jnp.split(_dense(weights, f"{block}_fc1", scaled), 2, axis=-1)
        text += _dense(weights, f"{block}_fc2", wide * jax.nn.silu(gate))
    return _dense(weights, "logits", jax.nn.standardize(text) * weights["norm"])


def _blocks(weights: Weights, part: str, rows: jax.Array) -> jax.Array:
    frames, hidden = rows.shape[1], _dense(weights, f"{part}_in", rows)
    for block, reach in enumerate(REACHES[part]):
        scaled = hidden / jnp.sqrt((hidden**2).mean(axis=2, keepdims=True) + 1e-4)
        padded = jnp.pad(scaled, ((0, 0), (reach, reach), (0, 0)))
        around = jnp.dstack([padded[:, :frames], scaled, padded[:, -frames:]])
        hidden += jax.nn.relu(_dense(weights, f"{part}_{block}", around))
    return _dense(weights, f"{part}_out", hidden)


def _attend(
    weights: Weights,
    name: str,
    rows: jax.Array,
    others: jax.Array | None = None,
    hidden: np.ndarray | float = 0.0,
) -> jax.Array:
    """To `others`, or else to each other."""

    def heads(part: str, source: jax.Array) -> jax.Array:
        split = _dense(weights, f"{name}_{part}_proj", source).reshape(*source.shape[:2], HEADS, -1)
        return split.swapaxes(1, 2)

    keys, values = (heads(part, rows if others is None else others) for part in "kv")
    queries = heads("q", rows)
    if others is None:
        queries, keys = _rotated(queries), _rotated(keys)
    heed = jax.nn.softmax(queries @ keys.mT / keys.shape[-1] ** 0.5 + hidden)
    return _dense(weights, f"{name}_o_proj", (heed @ values).swapaxes(1, 2).reshape(rows.shape))


def _rotated(heads: jax.Array) -> jax.Array:
    """Each pair of features turns with time, but for the last few."""
    frames, width = heads.shape[2:]
    angles = rotations(frames, width).repeat(2, axis=1)
    angles = np.pad(angles, ((0, 0), (0, width - angles.shape[1])))
    quarter_turn = np.kron(np.eye(width // 2), [[0, 1], [-1, 0]]).astype(np.float32)
    return heads * np.cos(angles) + heads @ quarter_turn * np.sin(angles)


def _convolve(weights: Weights, name: str, sound: jax.Array) -> jax.Array:
    """As a product of matrices, which XLA does far faster."""
    (taps, step), (clips, length, channels) = TAPS[name], sound.shape
    frames, spans = (length - taps) // step + 1, -(-taps // step)
    sound = jnp.pad(sound, ((0, 0), (0, step), (0, 0)))[:, : (frames + spans - 1) * step]
    steps = sound.reshape(clips, -1, step * channels)
    windows = jnp.dstack([steps[:, at : at + frames] for at in range(spans)])
    windows = windows[..., : taps * channels]
    return windows @ weights[name] if channels == 1 else _dense(weights, name, windows)


def _dense(weights: Weights, name: str, sound: jax.Array) -> jax.Array:
    rows = _product(sound.reshape(-1, sound.shape[-1]), weights[name])
    return rows.reshape(*sound.shape[:-1], -1) + weights.get(f"{name}_bias", 0)


def _roughly(left: jax.Array, right: jax.Array) -> jax.Array:
    """In 16 bits, at three times the speed."""
    return jnp.dot(jnp.bfloat16(left), jnp.bfloat16(right), preferred_element_type=jnp.float32)


def _turned(matrix: jax.Array) -> jax.Array:
    # XLA would fold a bare transposition into the product, and then work in 32 bits.
    flat = jax.lax.optimization_barrier(jnp.bfloat16(matrix).T.ravel())
    return flat.reshape(matrix.shape[::-1])


def _slopes(pair: tuple[jax.Array, jax.Array], slope: jax.Array) -> tuple[jax.Array, jax.Array]:
    left, right = map(_turned, pair)
    return _roughly(slope, right), _roughly(left, slope).astype(pair[1].dtype)


_product = jax.custom_vjp(_roughly)
_product.defvjp(lambda *pair: (_roughly(*pair), pair), _slopes)
