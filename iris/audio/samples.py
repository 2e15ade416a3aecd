"""The one form that sound takes inside IRIS: mono floats between -1 and 1."""

import numpy as np
from numpy.typing import NDArray

type Samples = NDArray[np.float32]

HEARING_RATE = 16_000  # what the recognizers were trained on
VOICE_RATE = 22_050  # what both of her voices produce
