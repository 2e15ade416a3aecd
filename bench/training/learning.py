"""Teaching her ear to hear through noise.

There are three aims. The features of a noisy clip should be like those that Moonshine's own
encoder gives for the dry speech, which needs no transcript. From them, Moonshine's decoder should
write what was said, and the phoneme layer should read it.
"""

from collections.abc import Iterator

import jax
import jax.numpy as jnp
import numpy as np
import optax

from bench.training.descent import Learning, Losses, descend
from bench.training.lessons import Lesson, Noisy
from bench.training.network import decode, encode, read_phonemes, sift, sifted, untrained
from bench.training.pretrained import Teacher
from bench.training.shape import Weights
from iris.hearing.recognizers.moonshine.cleaning import BANDS
from iris.hearing.recognizers.moonshine.network import START
from iris.hearing.recognizers.moonshine.phonemes import BLANK

DRILL_RATE = 1e-3  # for the sieve alone
SIEVE_RATE, LAYER_RATE = 2.5e-4, 4e-4
ENCODER_RATE = 2e-3  # as a share of the size of each of its weights
AIMS = {"unlike": 60.0, "miswritten": 0.4, "misread": 1.0, "impure": 0.3}  # how much each counts
DROPOUT = 0.1
LOUDNESS = 0.2  # the power of a band's power that the sieve gives a share of
STRENGTHS = 0.8, 1.8  # the powers of that share which the ear meets as gains


def drill(batches: Iterator[Noisy], steps: int) -> Learning:
    """The sieve alone, from nothing."""

    def loss(weights: Weights, _: Weights, noisy: Noisy, __: int) -> tuple[jax.Array, Losses]:
        impure = _impure(sift(weights, noisy.levels), noisy)
        return impure, {"impure": impure}

    sieve = untrained("sieve", 2 * BANDS, 2 * BANDS)
    return descend(loss, sieve, dict.fromkeys(sieve, DRILL_RATE), {}, {}, batches, steps)


def learn(
    teacher: Teacher, batches: Iterator[tuple[Lesson, Noisy]], steps: int, start: Weights
) -> Learning:
    """Sieve and ear as one. `start` need have no phoneme layer."""
    layer = untrained("layer", len(teacher.encoder["layer_norm"]), BLANK + 1)
    rates = dict.fromkeys(start, SIEVE_RATE) | dict.fromkeys(layer, LAYER_RATE)
    rates |= {name: ENCODER_RATE * np.sqrt(np.mean(w**2)) for name, w in teacher.encoder.items()}
    decoder = {name: jnp.bfloat16(each) for name, each in teacher.decoder.items()}
    marks = np.isin(np.arange(len(decoder["embed_tokens"])), teacher.marks)

    def loss(
        weights: Weights, decoder: Weights, batch: tuple[Lesson, Noisy], now: int
    ) -> tuple[jax.Array, Losses]:
        (lesson, noisy), (key, other_key) = batch, jax.random.split(jax.random.key(now))
        shares = sift(weights, noisy.levels)
        strength = jax.random.uniform(key, (len(shares), 1, 1), float, *STRENGTHS)
        gains = (shares + 1e-6) ** strength
        sound = encode(weights, sifted(noisy.spectra, gains, lesson.dry.shape[1]))
        losses = {
            "unlike": ((sound - lesson.taught) ** 2).mean(),
            "miswritten": _miswritten(decoder, sound, lesson.tokens, marks),
            "misread": _misread(weights, sound, lesson, other_key),
            "impure": _impure(shares, noisy),
        }
        return sum(AIMS[aim] * losses[aim] for aim in AIMS), losses

    return descend(loss, layer | start, rates, start, decoder, batches, steps)


def _impure(shares: jax.Array, noisy: Noisy) -> jax.Array:
    """How far the sifted bands are from those wanted, in loudness."""
    loudest = noisy.bands.max(axis=(1, 2), keepdims=True)
    heard, wanted = ((each / loudest + 1e-8) ** LOUDNESS for each in (noisy.bands, noisy.wanted))
    return 1000 * ((shares * heard - wanted) ** 2).mean()


def _miswritten(
    decoder: Weights, sound: jax.Array, tokens: jax.Array, marks: np.ndarray
) -> jax.Array:
    """In nats for each token. As in hearing, punctuation between words does not count."""
    known, tokens = tokens >= 0, tokens.clip(0)
    scores = decode(decoder, sound, jnp.insert(tokens[:, :-1], 0, START, axis=1))
    scores = jnp.where(marks & ~jnp.asarray(marks)[tokens, np.newaxis], -1e9, scores)
    nats = optax.softmax_cross_entropy_with_integer_labels(scores, tokens)
    return (nats * known).sum() / (known.sum() + 8)


def _misread(weights: Weights, sound: jax.Array, lesson: Lesson, key: jax.Array) -> jax.Array:
    """In nats for each phoneme."""
    # Whole features go missing, so that none is trusted to mean the same in a new voice.
    kept = jax.random.bernoulli(key, 1 - DROPOUT, sound[:, :1].shape) / (1 - DROPOUT)
    scores, unsaid = read_phonemes(weights, sound * kept), jnp.float32(lesson.phonemes < 0)
    unheard = jnp.zeros(scores.shape[:2])
    nats = optax.ctc_loss(scores, unheard, lesson.phonemes.clip(0), unsaid, blank_id=BLANK)
    return nats @ lesson.english / ((1 - unsaid).sum() + 20)
