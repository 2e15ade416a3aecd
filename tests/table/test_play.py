import json

import pytest
import soundfile

from iris import paths
from iris.store.saved import read_saved
from iris.store.store import Store
from tests.support.command import iris
from tests.support.crew import drill
from tests.support.speech import join, speak, write

TUTORIAL = ("--mission", "tutorial", "--riders", "2", "--seed", "1")


def status():
    return json.loads(iris("status", "--json").stdout)


@pytest.fixture
def no_sound_card(tmp_path, monkeypatch):
    (tmp_path / "alsa.conf").touch()
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "alsa.conf"))
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/nothing")


def test_typed_lines_play_until_the_input_ends():
    played = iris("play", "--text", *TUTORIAL, stdin="\ufeffNEW TURN. OVER.\r\nnew turn over")
    assert (played.returncode, played.stderr) == (0, "")
    assert "IRIS: Turn two.\n" in played.stdout
    assert status().items() >= {"mission": "tutorial", "turn": 2, "distance": 600}.items()


def test_table_talk_is_shown_nowhere_and_kept_nowhere(home):
    played = iris("play", "--text", *TUTORIAL, stdin="the password is swordfish, over\n")
    assert "swordfish" not in played.stdout + played.stderr
    assert not any(b"swordfish" in file.read_bytes() for file in home.rglob("*") if file.is_file())


def test_with_no_sound_card_she_says_so_and_plays_by_keyboard(no_sound_card):
    played = iris("play", *TUTORIAL, stdin="New turn. Over.\n")
    assert played.returncode == 0
    assert "plays by keyboard" in played.stderr
    assert status()["turn"] == 1


def test_a_recording_is_heard_and_her_replies_are_recorded(tmp_path):
    sound = join(0.5, speak("New turn. Over."), 1.0, speak("Speed piloting. Level two. Over."))
    crew = write(tmp_path / "crew.ogg", sound, rate=44_100, channels=2)
    played = iris("play", *TUTORIAL, "--audio-in", crew, "--audio-out", tmp_path / "iris.wav")
    assert "IRIS: Speed piloting, level two." in played.stdout
    assert soundfile.info(tmp_path / "iris.wav").duration > 30


@pytest.mark.parametrize(
    ("settings", "options", "message"),
    [
        ("recogniser = 'vosk'", (), "settings.toml:1: unknown key 'recogniser'. Did you mean"),
        ("\nvoice = 3", (), "settings.toml:2: voice cannot be 3"),
        ("moonshine_model = 'nowhere'", (), "nowhere"),
        ("push_to_talk = true", (), "push_to_talk needs a button"),
        ("", ("--recognizer", "vosk"), "iris models fetch vosk"),
        ("", ("--mission", "tutorail"), "tutorail"),
        ("", ("--audio-in", __file__), "test_play.py"),
        ("", ("--audio-in", "a.wav", "--audio-out", "a.wav"), "a.wav would be overwritten"),
        ("", ("--text", "--audio-out", "/nowhere/a.wav"), "/nowhere/a.wav"),
    ],
)
def test_bad_input_gets_one_message_and_spares_the_game(settings, options, message, no_sound_card):
    with Store(paths.state_dir()) as store:
        drill(store)
    before = read_saved(paths.state_dir())
    paths.config_dir().mkdir(parents=True)
    (paths.config_dir() / "settings.toml").write_text(settings)
    played = iris("play", *options)
    assert played.returncode == 1
    assert message in played.stderr
    assert played.stderr.count("\n") == 1
    assert read_saved(paths.state_dir()) == before
