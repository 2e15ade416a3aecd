"""Gradient descent, for the ear and the sieve alike."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor

import jax
import jax.numpy as jnp
import optax

from bench.training.shape import Weights

WARM_UP, COOL_DOWN = 60, 0.7  # steps, and the share of all steps
HOMING = 6e-4  # of the way back, each step

type Losses = dict[str, jax.Array]
type Learning = Iterator[tuple[Weights, Losses]]


def descend[Batch](
    loss: Callable[[Weights, Weights, Batch, int], tuple[jax.Array, Losses]],
    weights: Weights,
    rates: dict[str, float],
    home: Weights,
    fixed: Weights,
    batches: Iterator[Batch],
    steps: int,
) -> Learning:
    """The weights and the losses, step by step.

    Weights are drawn back towards `home`, or the ear forgets how real people speak English.
    `fixed` is given to the loss, and does not change.
    """
    optimizer = optax.chain(optax.clip_by_global_norm(5), optax.scale_by_adam(b2=0.98))

    @jax.jit(donate_argnums=(0, 1))
    def step(weights: Weights, state: tuple, still: tuple, batch: Batch, now: int) -> tuple:
        home, fixed = still
        slopes, losses = jax.grad(loss, has_aux=True)(weights, fixed, batch, now)
        changes, state = optimizer.update(slopes, state)
        pace = jnp.minimum(now / WARM_UP, (steps - now) / (COOL_DOWN * steps)).clip(0, 1)
        moved = {
            name: w - pace * (rates[name] * changes[name] + HOMING * (w - home.get(name, w)))
            for name, w in weights.items()
        }
        return moved, state, losses

    state, still = optimizer.init(weights), jax.device_put((home, fixed))
    with ThreadPoolExecutor(1) as helper:
        coming = helper.submit(next, batches)
        for now in range(steps):
            batch, coming = coming.result(), helper.submit(next, batches)
            weights, state, losses = step(weights, state, still, batch, now)
            yield weights, losses
