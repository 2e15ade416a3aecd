"""How soon does she answer?"""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from bench.corpus.mixing import length_of
from bench.corpus.scenes import TAIL, Scene
from bench.corpus.split import chance
from bench.corpus.voices import load_piper
from bench.engines import grammar_of
from bench.engines.listener import blocks
from bench.results import Curves, Engine, Figure, Outcome, Row, Target
from bench.run import Run
from bench.sitting import Sitting, pin, sit
from iris.audio.samples import HEARING_RATE, Samples
from iris.errors import IrisError
from iris.language.utterance import NOTHING_EXPECTED
from iris.settings import Settings, VoiceName
from iris.voice.voice import piper_problem

if TYPE_CHECKING:
    from bench.engines.stock import StockStream

CALLOUTS = 40
TRIES = 3  # a callout that she misses is another measure's business, and is replaced
STOCK_VOICE = "en_US-ljspeech-medium"
RATIOS = {"median": (50, 1 / 3), "95th percentile": (95, 1 / 2)}  # percentile, and target


@dataclass(frozen=True)
class Exchange:
    scene: Scene
    reply: str
    seconds: float


def latency(run: Run) -> Outcome:
    """From the end of "over" to the first sample of her spoken reply."""
    voices = [VoiceName.BUILTIN, *([] if piper_problem() else [VoiceName.PIPER])]
    settings = [Settings(voice=voice) for voice in voices]
    played = dict(zip(voices, play_side_by_side(run, settings), strict=True))
    stock = run.workers.submit(_stock_times, played[voices[-1]]).result()
    rows = []
    for name, (percentile, at_most) in RATIOS.items():
        theirs = milliseconds(stock, percentile)
        for voice, exchanges in played.items():
            ours = milliseconds([exchange.seconds for exchange in exchanges], percentile)
            label, ratio = f"Reply, {voice} voice, {name}", ours.value / theirs.value
            rows += [
                Row(label=label, unit="ms", figures={Engine.IRIS: ours, Engine.STOCK: theirs}),
                Row(
                    label=f"{label}: against the stock pipeline",
                    unit="x",
                    figures={Engine.IRIS: Figure(value=ratio)},
                    target=Target(at_most=at_most),
                ),
            ]
    times = {Engine.IRIS: [one.seconds for one in played[voices[-1]]], Engine.STOCK: stock}
    plot = Curves(
        title=f'From "over" to her reply ({voices[-1]} voice)',
        x_label="Milliseconds",
        y_label="Replies begun (%)",
        points={engine: _cumulative(seconds) for engine, seconds in times.items()},
    )
    return Outcome(rows=rows, plot=plot)


def play_side_by_side(run: Run, settings: Sequence[Settings]) -> list[list[Exchange]]:
    """The same game in real time under each of two settings, on a core each."""
    scenes = [scene for scene in run.corpus.callouts(24) if scene.text.lower().endswith("over.")]
    play = partial(_play, scenes, run.count(CALLOUTS))
    return list(run.workers.map(play, settings, range(len(settings))))


def milliseconds(seconds: Sequence[float], percentile: float) -> Figure:
    return Figure(value=1000 * np.percentile(seconds, percentile), cases=len(seconds))


def _play(scenes: list[Scene], count: int, settings: Settings, core: int) -> list[Exchange]:
    exchanges: list[Exchange] = []

    def script(sitting: Sitting) -> Iterator[Samples]:
        random = chance("latency")
        for _ in range(TRIES * count):
            if len(exchanges) == count:
                return
            scene = sitting.next_callout(scenes, random)
            # Laying out the board gives her minutes to prepare. Later she gets no extra time.
            while not exchanges and not sitting.voice.prepared:
                time.sleep(0.05)
            yield from _call_out(sitting, scene, exchanges)

    pin(core)
    sit(script, settings)
    if not exchanges:
        raise IrisError("She answered no callout, so there is nothing to time.")
    return exchanges


def _call_out(sitting: Sitting, scene: Scene, exchanges: list[Exchange]) -> Iterator[Samples]:
    """Say one callout in real time, and note her reply if she makes one."""
    table, speaker, sound = sitting.table, sitting.speaker, scene.sound()
    # A second tail gives a slow reply the time to be counted.
    sound, end = np.concatenate([sound, sound[-length_of(TAIL) :]]), _end_of_speech(sound)
    table.mouth.wait()
    yield sound[:0]  # lets the transcript catch up with her last reply
    speaker.first_word, remarks = None, table.transcript.count
    began = due = time.perf_counter()
    for block in blocks(sound):
        due += len(block) / HEARING_RATE
        time.sleep(max(0, due - time.perf_counter()))
        yield block
        if speaker.first_word and due > began + end:
            break
    table.mouth.wait()
    yield sound[:0]
    said = [remark.text for remark in table.transcript.since(remarks) if not remark.by_crew]
    if speaker.first_word:
        exchanges.append(Exchange(scene, said[0], speaker.first_word - began - end))


def _stock_times(exchanges: list[Exchange]) -> list[float]:
    """It is timed to her own first sentence, whether or not it understood the callout."""
    from bench.engines.stock import StockEar

    pin(0)
    ear, voice = StockEar(grammar_of(())), load_piper(STOCK_VOICE)
    list(voice.synthesize("Warming up."))
    times = []
    for exchange in exchanges:
        hearing = _stock_hearing(ear.open(NOTHING_EXPECTED), exchange.scene.sound())
        began = time.perf_counter()
        next(iter(voice.synthesize(exchange.reply)))
        times.append(hearing + time.perf_counter() - began)
    return times


def _stock_hearing(stream: StockStream, sound: Samples) -> float:
    """Seconds from the end of speech to the next finished line; 0 if it had given up before.

    It has no background work, so its waiting can be added up and need not be sat through.
    """
    end = _end_of_speech(sound)
    clock = arrived = 0.0
    for block in blocks(sound):
        arrived += len(block) / HEARING_RATE
        began = time.perf_counter()
        finished = stream.feed(block)
        clock = max(clock, arrived) + time.perf_counter() - began
        if finished and arrived > end:
            stream.close()
            return clock - end
    return clock - end if stream.close() else 0.0


def _end_of_speech(sound: Samples) -> float:
    return len(sound) / HEARING_RATE - TAIL


def _cumulative(seconds: Sequence[float]) -> list[tuple[float, float]]:
    return [(round(1000 * s), 100 * n / len(seconds)) for n, s in enumerate(sorted(seconds), 1)]
