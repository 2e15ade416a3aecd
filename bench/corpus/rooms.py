"""Simulated rooms: how each seat at the table sounds at her microphone."""

from functools import cache

import numpy as np

from bench.corpus.split import CACHE, Split, chance, digest
from bench.corpus.voices import save_arrays
from iris.audio.samples import HEARING_RATE, Samples

ROOMS = 12
SEATS = 3
DISTANCE = (0.6, 1.2)  # metres from mouth to microphone
RT60 = (0.3, 0.5)  # seconds
SIZE = ((3.5, 3.5, 2.4), (6.0, 5.0, 2.9))  # metres, smallest and largest
TABLE_HEIGHT = 0.8


@cache
def seats(split: Split, room: int) -> tuple[Samples, ...]:
    """An impulse response for each seat."""
    path = CACHE / "rooms" / f"{digest(split, room, SEATS, DISTANCE, RT60, SIZE):016x}.npz"
    if not path.exists():
        save_arrays(path, _simulate(chance("room", split, room)))
    with np.load(path) as responses:
        return tuple(responses.values())


def reverberate(dry: Samples, response: Samples) -> Samples:
    length = len(dry) + len(response)
    size = 1 << length.bit_length()
    wet = np.fft.irfft(np.fft.rfft(dry, size) * np.fft.rfft(response, size))
    return wet[:length].astype(np.float32)


def _simulate(random: np.random.Generator) -> list[Samples]:
    import pyroomacoustics

    size = random.uniform(*SIZE)
    absorption, order = pyroomacoustics.inverse_sabine(random.uniform(*RT60), size)
    walls = pyroomacoustics.Material(absorption)
    room = pyroomacoustics.ShoeBox(size, fs=HEARING_RATE, materials=walls, max_order=order)
    microphone = np.array([*(size[:2] / 2 + random.uniform(-0.4, 0.4, 2)), TABLE_HEIGHT])
    room.add_microphone(microphone)
    for _ in range(SEATS):
        angle, rise = random.uniform(0, 2 * np.pi), random.uniform(0.25, 0.45)
        reach = np.sqrt(random.uniform(*DISTANCE) ** 2 - rise**2)
        offset = np.array([reach * np.cos(angle), reach * np.sin(angle), rise])
        room.add_source(microphone + offset)
    room.compute_rir()
    return [response.astype(np.float32) for response in room.rir[0]]
