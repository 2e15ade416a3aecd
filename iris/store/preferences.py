"""What the crew has asked of her, kept from one evening to the next."""

from pydantic import BaseModel, ConfigDict, Field

from iris.settings import VoiceName

# She is never turned down to silence: nobody could hear her say how to turn her up.
VOLUMES = (0.2, 0.3, 0.45, 0.7, 1.0)
PACES = (0.7, 0.85, 1.0, 1.15, 1.3, 1.5)


class Preferences(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    volume: float = Field(default=0.7, ge=VOLUMES[0], le=VOLUMES[-1])
    pace: float = Field(default=1.0, ge=PACES[0], le=PACES[-1])
    brief: bool = False
    # None leaves these to the settings file.
    voice: VoiceName | None = None
    microphone: str | None = Field(default=None, max_length=200)
    speaker: str | None = Field(default=None, max_length=200)
