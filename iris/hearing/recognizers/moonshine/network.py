"""Her sieve, her ear and Moonshine's decoder, run with onnxruntime.

The ear is Moonshine's encoder, taught by `python -m bench.training` to hear through a table's
noise, with a layer on top that reads phonemes. The decoder writes fluent English even when noise
has hidden the words. That layer reads frame by frame, and so is a check on it.
"""

from collections.abc import Iterator, Sequence
from importlib.util import find_spec
from itertools import batched
from os.path import commonprefix
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from iris.audio.samples import Samples
from iris.errors import ModelError

type Floats = NDArray[np.float32]

START, END = 1, 2  # tokens
STRIDE = 384  # samples to a frame
FRAMES_A_TOKEN = 7  # nobody speaks faster
TOKENS_AT_ONCE = 48  # each takes a quarter of a megabyte to score
EAR, DECODER, TOKENIZER = "ear.onnx", "decoder_model_merged.ort", "tokenizer.bin"
SIEVE_FILE = Path(__file__).with_name("sieve.onnx")
MODEL_FIX = "Name a folder with a Moonshine model, or remove moonshine_model from the settings."


def model_folder(chosen: Path | None) -> Path:
    """The chosen folder, or the model that ships in Moonshine's own wheel."""
    if chosen is None:
        # Importing the package would load a native library that we don't use.
        package = find_spec("moonshine_voice")
        if package is None or package.origin is None:
            raise ModelError("The moonshine-voice package is missing. Install IRIS again.")
        chosen = Path(package.origin).parent / "assets" / "tiny-en"
    for name in (DECODER, TOKENIZER):
        if not (chosen / name).is_file():
            raise ModelError(f"{chosen} has no {name}. {MODEL_FIX}")
    return chosen


def ear_in(chosen: Path | None) -> Path:
    """An ear fits only the decoder that it grew up with, so another model brings its own."""
    return (chosen or Path(__file__).parent) / EAR


class Network:
    def __init__(self, chosen: Path | None) -> None:
        self._decoder = load(model_folder(chosen) / DECODER)
        if not (ear := ear_in(chosen)).is_file():
            fix = "docs/hearing.md says how to make one for another model."
            raise ModelError(f"{ear} is missing. {fix}")
        self._ear, self._sieve = load(ear), load(SIEVE_FILE)

    def sift(self, levels: Floats) -> Floats:
        """For each hop and band: the share of its loudness that is the nearest voice."""
        shares: Floats
        ((shares,),) = self._sieve.run(None, {"levels": levels[np.newaxis]})
        return shares

    def hear(self, samples: Samples) -> tuple[Floats, Floats]:
        """For each frame: features for the decoder, and a score for each phoneme and for none."""
        (sound,), (scores,) = self._ear.run(None, {"samples": samples.reshape(1, -1, 1)})
        return sound, scores

    def decoding(self, sound: Floats) -> Decoding:
        return Decoding(self._decoder, sound)


class Decoding:
    """Several transcripts of one clip, written side by side a token at a time."""

    def __init__(self, decoder: onnxruntime.InferenceSession, sound: Floats) -> None:
        self.most_tokens = 4 + len(sound) // FRAMES_A_TOKEN
        self._decoder = decoder
        caches = {i.name: i.shape for i in decoder.get_inputs() if i.name.startswith("past")}
        self._written = [name for name in caches if ".decoder." in name]
        self._inputs: dict[str, NDArray[Any]] = {
            "encoder_hidden_states": sound[np.newaxis],
            "encoder_attention_mask": np.ones((1, STRIDE * len(sound)), np.int64),
            "use_cache_branch": np.array([False]),
        }
        for name, (_, heads, _, width) in caches.items():
            self._inputs[name] = np.zeros((1, heads, 0, width), np.float32)
        self._opening = _chances(self._run([[START]], list(caches))[:, 0])
        self._inputs["use_cache_branch"] = np.array([True])
        self._blank = dict(self._inputs)

    def begin(self) -> Floats:
        """Start again with one empty row. Gives the probability of each token as its first."""
        self._inputs = dict(self._blank)
        return self._opening

    def extend(self, rows: Sequence[int], tokens: Sequence[int]) -> Floats:
        """Add a token to each chosen row of the last step. Gives the next tokens' chances."""
        self._choose(rows)
        return _chances(self._run([[token] for token in tokens], self._written)[:, 0])

    def follow(self, sentences: Sequence[Sequence[int]]) -> Iterator[Floats]:
        """For each sentence, every token's chances at its start and after each of its own."""
        # Rivals mostly open alike, and those tokens need be written only once.
        shared = commonprefix([list(each[:-1]) for each in sentences]) if sentences[1:] else []
        opening = self.begin()
        if shared:
            opening = np.vstack([opening, _chances(self._run([list(shared)], self._written)[0])])
        rests, written = [each[len(shared) :] for each in sentences], self._inputs
        rows = max(1, TOKENS_AT_ONCE // max(map(len, rests)))
        for batch in batched(rests, rows, strict=False):
            self._inputs = dict(written)
            self._choose([0] * len(batch))
            longest = max(map(len, batch))
            tables = self._run([[*each, *[END] * (longest - len(each))] for each in batch], [])
            for rest, table in zip(batch, tables, strict=True):
                yield np.vstack([opening, _chances(table[: len(rest)])])

    def _choose(self, rows: Sequence[int]) -> None:
        # The sound's own keys and values stay one row deep: onnxruntime broadcasts them.
        for name in self._written:
            self._inputs[name] = self._inputs[name].take(rows, axis=0)

    def _run(self, tokens: list[list[int]], caches: list[str]) -> Floats:
        self._inputs["input_ids"] = np.array(tokens, np.int64)
        outputs = ["logits", *(name.replace("past_key_values", "present") for name in caches)]
        scores: Floats
        scores, *presents = self._decoder.run(outputs, self._inputs)
        self._inputs.update(zip(caches, presents, strict=True))
        return scores


def _chances(scores: Floats) -> Floats:
    """Turn each row into probabilities, in place."""
    scores -= scores.max(axis=1, keepdims=True)
    np.exp(scores, out=scores)
    scores /= scores.sum(axis=1, keepdims=True)
    return scores


def load(path: Path) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.log_severity_level = 4  # faults arrive as exceptions
    # An arena would keep for good the memory that the longest clip needed.
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False
    # Planning it takes most of the loading time, and saves nothing in so small a model.
    options.enable_mem_reuse = False
    try:
        return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
    except Exception as error:  # onnxruntime's errors share no narrower base
        raise ModelError(f"{path} is damaged, or is not a model. {MODEL_FIX}") from error
