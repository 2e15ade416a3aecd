"""Teaching her ear to hear through noise.

There are three aims. The features of a noisy clip should be like those that Moonshine's own
encoder gives for the dry speech, which needs no transcript. From them, Moonshine's decoder should
write what was said, and the phoneme layer should read it.
"""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

import jax
import jax.numpy as jnp
import numpy as np
import optax

from bench.corpus.split import chance
from bench.training.lessons import Batch
from bench.training.network import decode, encode, first_layer, read_phonemes
from bench.training.pretrained import Teacher
from bench.training.shape import Weights
from iris.hearing.recognizers.moonshine.network import START
from iris.hearing.recognizers.moonshine.phonemes import BLANK

RATE = 6e-4  # for the phoneme layer
ENCODER_RATE = 2e-3  # as a share of the size of each of its weights
HOMING = 6e-4  # back towards the makers' weights, or it forgets how real people speak English
WARM_UP, COOL_DOWN = 60, 0.7  # steps, and the share of all steps
AIMS = {"unlike": 60.0, "miswritten": 0.4, "misread": 1.0}  # how much each counts
DROPOUT = 0.1

type Losses = dict[str, jax.Array]


def learn(
    teacher: Teacher, batches: Iterator[Batch], steps: int, start: Weights
) -> Iterator[tuple[Weights, Losses]]:
    """The weights and the losses, step by step. `start` may be empty."""
    layer = first_layer(len(teacher.encoder["layer_norm"]), chance("layer"))
    rates = {name: ENCODER_RATE * np.sqrt(np.mean(w**2)) for name, w in teacher.encoder.items()}
    weights, rates = teacher.encoder | layer | start, rates | dict.fromkeys(layer, RATE)
    optimizer = optax.chain(optax.clip_by_global_norm(5), optax.scale_by_adam(b2=0.98))
    decoder = {name: jnp.bfloat16(each) for name, each in teacher.decoder.items()}
    fixed = decoder, jax.device_put(teacher.encoder)
    marks = np.isin(np.arange(len(decoder["embed_tokens"])), teacher.marks)

    def loss(
        weights: Weights, decoder: Weights, batch: Batch, now: int
    ) -> tuple[jax.Array, Losses]:
        sound = encode(weights, batch.noisy)
        losses = {
            "unlike": ((sound - batch.taught) ** 2).mean(),
            "miswritten": _miswritten(decoder, sound, batch.tokens, marks),
            "misread": _misread(weights, sound, batch, jax.random.key(now)),
        }
        return sum(AIMS[aim] * losses[aim] for aim in AIMS), losses

    @jax.jit(donate_argnums=(0, 1))
    def step(weights: Weights, state: tuple, fixed: tuple, batch: Batch, now: int) -> tuple:
        decoder, home = fixed
        slopes, losses = jax.grad(loss, has_aux=True)(weights, decoder, batch, now)
        changes, state = optimizer.update(slopes, state)
        pace = jnp.minimum(now / WARM_UP, (steps - now) / (COOL_DOWN * steps)).clip(0, 1)
        moved = {
            name: w - pace * (rates[name] * changes[name] + HOMING * (w - home.get(name, w)))
            for name, w in weights.items()
        }
        return moved, state, losses

    state = optimizer.init(weights)
    with ThreadPoolExecutor(1) as helper:
        coming = helper.submit(next, batches)
        for now in range(steps):
            batch, coming = coming.result(), helper.submit(next, batches)
            weights, state, losses = step(weights, state, fixed, batch, now)
            yield weights, losses


def _miswritten(
    decoder: Weights, sound: jax.Array, tokens: jax.Array, marks: np.ndarray
) -> jax.Array:
    """In nats for each token. As in hearing, punctuation between words does not count."""
    known, tokens = tokens >= 0, tokens.clip(0)
    scores = decode(decoder, sound, jnp.insert(tokens[:, :-1], 0, START, axis=1))
    scores = jnp.where(marks & ~jnp.asarray(marks)[tokens, np.newaxis], -1e9, scores)
    nats = optax.softmax_cross_entropy_with_integer_labels(scores, tokens)
    return (nats * known).sum() / (known.sum() + 8)


def _misread(weights: Weights, sound: jax.Array, batch: Batch, key: jax.Array) -> jax.Array:
    """In nats for each phoneme."""
    # Whole features go missing, so that none is trusted to mean the same in a new voice.
    kept = jax.random.bernoulli(key, 1 - DROPOUT, sound[:, :1].shape) / (1 - DROPOUT)
    scores, unsaid = read_phonemes(weights, sound * kept), jnp.float32(batch.phonemes < 0)
    unheard = jnp.zeros(scores.shape[:2])
    nats = optax.ctc_loss(scores, unheard, batch.phonemes.clip(0), unsaid, blank_id=BLANK)
    return nats @ batch.english / ((1 - unsaid).sum() + 20)
