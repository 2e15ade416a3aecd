"""Where shipped data, and a user's own files, are kept."""

from pathlib import Path

from platformdirs import PlatformDirs

_PACKAGE = Path(__file__).parent
# A wheel carries the data inside the package; a checkout keeps it beside the package.
_SHIPPED = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parent

GRAMMARS = _SHIPPED / "grammars" / "en"
MISSIONS = _SHIPPED / "missions"
HARDWARE = _SHIPPED / "hardware"

_USER = PlatformDirs("iris")


def config_dir() -> Path:
    """Settings, and the user's own missions, cards and rigs."""
    return _USER.user_config_path


def state_dir() -> Path:
    """The saved game and stars."""
    return _USER.user_state_path


def models_dir() -> Path:
    """Models fetched by `iris models fetch`."""
    return _USER.user_data_path / "models"


def cache_dir() -> Path:
    """Whatever can be made again, such as her rendered phrases."""
    return _USER.user_cache_path
