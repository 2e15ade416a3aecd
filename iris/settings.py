"""The owner's settings file. Everything in it is optional."""

from pathlib import Path
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from iris import paths
from iris.files.document import read_document
from iris.files.schema import Named, Written


class RecognizerName(Named):
    MOONSHINE = "moonshine"
    VOSK = "vosk"


class VoiceName(Named):
    AUTO = "auto"  # the natural voice whenever it is installed
    BUILTIN = "builtin"
    PIPER = "piper"


type Folder = Annotated[Path, AfterValidator(lambda path: paths.config_dir() / path.expanduser())]


class Settings(Written):
    recognizer: RecognizerName = RecognizerName.MOONSHINE
    moonshine_model: Folder | None = None
    vosk_model: Folder | None = None
    microphone: str | None = None
    speaker: str | None = None
    voice: VoiceName = VoiceName.AUTO
    rig: str | None = None
    push_to_talk: bool = False
    unlock_all: bool = False
    panel: bool = False
    panel_network: bool = False
    panel_port: int = Field(default=3000, ge=0, le=65535)

    @model_validator(mode="after")
    def _can_be_heard(self) -> Self:
        if self.push_to_talk and not (self.rig or self.panel):
            raise ValueError("Set rig or panel, as push_to_talk needs a button")
        return self

    def model_folder(self, recognizer: str) -> Path | None:
        return self.vosk_model if recognizer == RecognizerName.VOSK else self.moonshine_model


def settings_path() -> Path:
    return paths.config_dir() / "settings.toml"


def load_settings() -> Settings:
    path = settings_path()
    return read_document(path).validate(Settings) if path.exists() else Settings()
