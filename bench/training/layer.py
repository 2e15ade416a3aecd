"""Training the phoneme layer."""

from collections.abc import Iterator, Sequence

import jax
import jax.numpy as jnp
import numpy as np
import optax
from tqdm import tqdm

from bench.corpus.split import chance
from bench.training.examples import Example
from iris.hearing.recognizers.moonshine.layer import REACHES, forward
from iris.hearing.recognizers.moonshine.lexicon import PHONEMES
from iris.hearing.recognizers.moonshine.network import Floats
from iris.hearing.recognizers.moonshine.phonemes import BLANK

WIDTH = 256
LENGTHS = (56, 80, 104, 128, 152, 184, 224, 288)  # clips are padded to one of these many frames
BATCH = 2000  # frames
RATE = 1.5e-3
DROPOUT = 0.1

type Weights = dict[str, Floats]


def train(examples: Sequence[Example], epochs: int, weights: Weights | None = None) -> Weights:
    """From nothing, or more gently from `weights`."""
    random = chance("training", len(examples))
    batches = [batch for _ in range(epochs) for batch in _batches(examples, random)]
    peak = RATE / 4 if weights else RATE
    rate = optax.warmup_cosine_decay_schedule(0, peak, 100, len(batches), RATE / 50)
    optimizer = optax.chain(optax.clip_by_global_norm(1), optax.adamw(rate, weight_decay=0.05))

    @jax.jit
    def step(weights: Weights, state: optax.OptState, *batch: Floats) -> tuple:
        loss, slopes = jax.value_and_grad(_loss)(weights, *batch)
        changes, state = optimizer.update(slopes, state, weights)
        return optax.apply_updates(weights, changes), state, loss

    weights = weights or _first_weights(examples, random)
    state, recent = optimizer.init(weights), 3.0
    for batch in (progress := tqdm(batches, mininterval=20)):
        weights, state, loss = step(weights, state, *_padded(batch, random))
        recent += (float(loss) - recent) / 50
        progress.set_postfix(loss=recent, refresh=False)
    return {name: np.asarray(each) for name, each in weights.items()}


def _first_weights(examples: Sequence[Example], random: np.random.Generator) -> Weights:
    sound = np.concatenate([each.sound for each in examples[:100]], dtype=np.float32)
    shapes = {"in": (sound.shape[1], WIDTH), "out": (WIDTH, BLANK + 1)}
    shapes |= {f"block{block}": (3 * WIDTH, WIDTH) for block in range(len(REACHES))}
    weights = {}
    for name, (rows, columns) in shapes.items():
        spread = {"in": 1 / sound.std(), "out": 0.2}.get(name, 0.5) / rows**0.5
        weights[name] = random.normal(0, spread, (rows, columns)).astype(np.float32)
        weights[f"{name}_bias"] = np.zeros(columns, np.float32)
    return weights


def _loss(weights: Weights, sound: Floats, unheard: Floats, said: Floats, unsaid: Floats) -> Floats:
    """In nats for each phoneme. The clips go through end to end, which is quicker."""
    scores = forward(weights, sound.reshape(-1, sound.shape[2]), jnp).reshape(*unheard.shape, -1)
    losses = optax.ctc_loss(scores, unheard, said, unsaid, blank_id=BLANK)
    return losses.sum() / (1 - unsaid).sum()


def _length(example: Example) -> int | None:
    needed = max(len(example.sound) + 2, 2 * len(example.phonemes))
    fits = len(example.phonemes) < len(example.sound)
    return next((length for length in LENGTHS if fits and length >= needed), None)


def _batches(examples: Sequence[Example], random: np.random.Generator) -> Iterator[list[Example]]:
    waiting: dict[int, list[Example]] = {length: [] for length in LENGTHS}
    for index in random.permutation(len(examples)):
        if length := _length(examples[index]):
            waiting[length].append(examples[index])
            if len(waiting[length]) == BATCH // length:
                yield waiting[length]
                waiting[length] = []


def _padded(batch: list[Example], random: np.random.Generator) -> tuple[Floats, ...]:
    length, features = _length(batch[0]), batch[0].sound.shape[1]
    sound = np.zeros((len(batch), length, features), np.float32)
    unheard = np.ones((len(batch), length), np.float32)
    said = np.zeros((len(batch), length // 2), np.int32)
    unsaid = np.ones(said.shape, np.float32)
    for row, (frames, phonemes) in enumerate(batch):
        sound[row, : len(frames)], unheard[row, : len(frames)] = frames, 0
        said[row, : len(phonemes)] = [PHONEMES.index(each) for each in phonemes]
        unsaid[row, : len(phonemes)] = 0
    # Whole features go missing, so that none is trusted to mean the same in a new voice.
    sound *= (random.random((len(batch), 1, features)) > DROPOUT) / np.float32(1 - DROPOUT)
    return sound, unheard, said, unsaid
