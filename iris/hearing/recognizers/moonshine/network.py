"""Moonshine's encoder and decoder, run with onnxruntime."""

from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from iris.audio.samples import Samples
from iris.errors import ModelError

type Floats = NDArray[np.float32]

START, END = 1, 2  # tokens
ENCODER, DECODER, TOKENIZER = "encoder_model.ort", "decoder_model_merged.ort", "tokenizer.bin"
MODEL_FIX = "Name a folder with a Moonshine model, or remove moonshine_model from the settings."


def model_folder(chosen: Path | None) -> Path:
    """The chosen folder, or the model that ships in Moonshine's own wheel."""
    if chosen is None:
        # Importing the package would load a native library that we don't use.
        package = find_spec("moonshine_voice")
        if package is None or package.origin is None:
            raise ModelError("The moonshine-voice package is missing. Install IRIS again.")
        chosen = Path(package.origin).parent / "assets" / "tiny-en"
    for name in (ENCODER, DECODER, TOKENIZER):
        if not (chosen / name).is_file():
            raise ModelError(f"{chosen} has no {name}. {MODEL_FIX}")
    return chosen


class Network:
    def __init__(self, folder: Path) -> None:
        self._encoder = _load(folder / ENCODER)
        self._decoder = _load(folder / DECODER)

    def listen(self, samples: Samples) -> Decoding:
        """Encode a clip, ready to be decoded."""
        batch = samples[np.newaxis]
        mask = np.ones(batch.shape, np.int64)
        (sound,) = self._encoder.run(None, {"input_values": batch, "attention_mask": mask})
        return Decoding(self._decoder, sound, mask)


class Decoding:
    """Several transcripts of one clip, written side by side a token at a time."""

    def __init__(
        self, decoder: onnxruntime.InferenceSession, sound: Floats, mask: NDArray[np.int64]
    ) -> None:
        self._decoder = decoder
        caches = {i.name: i.shape for i in decoder.get_inputs() if i.name.startswith("past")}
        self._written = [name for name in caches if ".decoder." in name]
        self._inputs = {
            "encoder_hidden_states": sound,
            "encoder_attention_mask": mask,
            "use_cache_branch": np.array([False]),
        }
        for name, (_, heads, _, width) in caches.items():
            self._inputs[name] = np.zeros((1, heads, 0, width), np.float32)
        self._opening = self._run([START], list(caches))
        self._inputs["use_cache_branch"] = np.array([True])
        self._blank = dict(self._inputs)

    def deafened(self) -> Decoding:
        """A decoding of this clip blurred to one instant, which shows only the model's habits."""
        blur = self._inputs["encoder_hidden_states"].mean(axis=1, keepdims=True)
        return Decoding(self._decoder, blur, np.ones((1, 1), np.int64))

    def begin(self) -> Floats:
        """Start again with one empty row. Gives the log-probability of each token as its first."""
        self._inputs = dict(self._blank)
        return self._opening

    def extend(self, rows: Sequence[int], tokens: Sequence[int]) -> Floats:
        """Add a token to each chosen row of the last step. Gives the next tokens' scores."""
        # The sound's own keys and values stay one row deep: onnxruntime broadcasts them.
        for name in self._written:
            self._inputs[name] = self._inputs[name].take(rows, axis=0)
        return self._run(tokens, self._written)

    def _run(self, tokens: Sequence[int], caches: list[str]) -> Floats:
        self._inputs["input_ids"] = np.array(tokens, np.int64)[:, np.newaxis]
        outputs = ["logits", *(name.replace("past_key_values", "present") for name in caches)]
        logits, *presents = self._decoder.run(outputs, self._inputs)
        self._inputs.update(zip(caches, presents, strict=True))
        return normalized(logits[:, 0])


def normalized(scores: Floats) -> Floats:
    """Turn each row into log-probabilities, in place."""
    scores -= scores.max(axis=1, keepdims=True)
    scores -= np.log(np.exp(scores).sum(axis=1, keepdims=True))
    return scores


def _load(path: Path) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.log_severity_level = 4  # faults arrive as exceptions
    # An arena would keep for good the memory that the longest clip needed.
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False
    options.add_session_config_entry("session.use_memory_mapped_ort_model", "1")
    options.add_session_config_entry("session.use_ort_model_bytes_for_initializers", "1")
    try:
        return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
    except Exception as error:  # onnxruntime's errors share no narrower base
        raise ModelError(f"{path} is damaged, or is not a model. {MODEL_FIX}") from error
