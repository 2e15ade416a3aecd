"""Check that a recording opens with her greeting, by a transcriber that was not told the words.

usage: listen.py RECORDING GREETING_TEXT_FILE
"""

import sys
from pathlib import Path

import numpy as np
from moonshine_voice import ModelArch, Transcriber, get_model_path
from rapidfuzz import fuzz, utils

from iris.audio.files import read_blocks
from iris.audio.samples import HEARING_RATE

OPENING_SECONDS = 30
LEAST_LIKENESS = 75  # of 100; unrelated sentences score about 45


def main(recording: Path, greeting: str) -> int:
    samples = np.concatenate(list(read_blocks(recording)))
    opening = np.trim_zeros(samples, "f")[: OPENING_SECONDS * HEARING_RATE]
    transcriber = Transcriber(get_model_path("tiny-en"), ModelArch.TINY)
    transcript = transcriber.transcribe_without_streaming(opening.tolist(), HEARING_RATE)
    heard = " ".join(line.text for line in transcript.lines)
    likeness = fuzz.ratio(greeting, heard, processor=utils.default_process)
    print(f"Her greeting: {greeting}\nOn the card:  {heard}\nLikeness:     {likeness:.0f} of 100")
    return int(likeness < LEAST_LIKENESS)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), " ".join(Path(sys.argv[2]).read_text().split())))
