"""The faults that users of other voice appliances have met, on devices that can be made to fail."""

import json
import time
from pathlib import Path

import numpy as np
import pytest

from iris.audio import card, ports
from iris.audio.card import SoundCard, list_devices
from iris.audio.samples import VOICE_RATE, from_pcm
from iris.errors import DeviceError
from tests.support.processes import children
from tests.support.sound_card import eventually

PHONE = {"name": "Jabra USB Audio", "inputs": 2, "outputs": 2, "rate": 48_000}
HDMI = {"name": "vc4-hdmi", "inputs": 0, "outputs": 2, "rate": 48_000}
WEBCAM = {"name": "Webcam", "inputs": 1, "outputs": 0, "rate": 16_000}


class Bench:
    def __init__(self, folder):
        self.folder = folder

    def plug(self, *devices):
        (self.folder / "next.json").write_text(json.dumps(devices))
        (self.folder / "next.json").rename(self.folder / "devices.json")

    def seconds_at(self, level, device=PHONE):
        """How long the device has played a given steady level."""
        path = self.folder / f"{device['name']}.raw"
        played = from_pcm(path.read_bytes() if path.exists() else b"")
        return np.count_nonzero(np.abs(played - level) < 0.01) / device["rate"]


@pytest.fixture
def bench(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parent / "faulty"))
    monkeypatch.setenv("FAULTY_CARD", str(tmp_path))
    monkeypatch.setattr(ports, "WAKE_SECONDS", 0)
    monkeypatch.setattr(card, "RETRY_SECONDS", 0.1)
    return Bench(tmp_path)


def steady(level, seconds):
    return np.full(round(seconds * VOICE_RATE), level, np.float32)


def pitch_heard(microphone):
    heard = []
    eventually(lambda: heard.extend(microphone.read().samples) or len(heard) >= 4000)
    return np.abs(np.fft.rfft(heard[-4000:])).argmax() * 4


@pytest.mark.parametrize(("rate", "channels"), [(48_000, 2), (44_100, 1), (16_000, 6)])
def test_a_device_is_used_in_the_one_format_that_it_takes(bench, rate, channels):
    device = {**PHONE, "rate": rate, "inputs": channels, "outputs": channels}
    bench.plug(device)
    with SoundCard() as sound:
        sound.speaker.play(steady(0.5, 0.2))
        assert pitch_heard(sound.microphone) == 440
        eventually(lambda: sound.speaker.idle)
    assert bench.seconds_at(0.5, device) == pytest.approx(0.2, abs=0.01)


def test_a_device_that_takes_no_format_is_named(bench):
    bench.plug({**PHONE, "rate": 12_345})
    with SoundCard() as sound:
        assert '"Jabra USB Audio" will not open' in eventually(lambda: sound.speaker.problem)


def test_devices_absent_at_boot_are_taken_up_when_they_come(bench):
    bench.plug()
    with SoundCard() as sound:
        sound.speaker.play(steady(0.5, 0.1), 1)
        sound.wait_open()
        assert sound.microphone.problem == "No microphone was found. Plug one in."
        assert not len(sound.microphone.read().samples)
        assert sound.speaker.begun == 0
        bench.plug(PHONE)
        assert pitch_heard(sound.microphone) == 440
        eventually(lambda: sound.speaker.idle)
        assert (sound.speaker.begun, sound.speaker.problem) == (1, None)


def test_she_speaks_with_no_microphone_then_moves_to_a_speakerphone(bench):
    bench.plug(HDMI)
    with SoundCard() as sound:
        sound.speaker.play(steady(0.5, 0.5))
        eventually(lambda: sound.speaker.idle)
        assert bench.seconds_at(0.5, HDMI) == pytest.approx(0.5, abs=0.01)
        bench.plug(HDMI, PHONE)
        assert pitch_heard(sound.microphone) == 440
        assert sound.speaker.device.name.startswith("Jabra")


@pytest.mark.parametrize("fault", [None, "stalls", "aborts"], ids=["unplugged", "stalls", "aborts"])
def test_a_line_that_is_cut_off_is_said_again_whole(bench, fault):
    bench.plug(PHONE)
    with SoundCard("jabra", "jabra") as sound:
        sound.speaker.play(steady(0.2, 0.1), 1)
        sound.speaker.play(steady(0.4, 0.2), 2)
        sound.speaker.play(steady(0.6, 0.8), 2)
        eventually(lambda: bench.seconds_at(0.6) > 0.1)
        bench.plug(*([{**PHONE, "fault": fault}] if fault else []))
        eventually(lambda: sound.speaker.problem)
        assert not sound.speaker.idle
        assert sound.microphone.read().gap
        bench.plug(HDMI, WEBCAM, PHONE)
        eventually(lambda: sound.speaker.idle)
        assert sound.microphone.device.name == "Jabra USB Audio (hw:2,0)"
        assert pitch_heard(sound.microphone) == 440
    assert bench.seconds_at(0.2) == pytest.approx(0.1, abs=0.01)
    assert bench.seconds_at(0.4) == pytest.approx(0.4, abs=0.01)
    assert bench.seconds_at(0.6) > 0.89


def test_an_unplugged_speakerphone_never_passes_for_a_speaker_with_no_microphone(bench):
    bench.plug(PHONE)
    with SoundCard() as sound:
        pitch_heard(sound.microphone)
        bench.plug({**PHONE, "fault": "goes deaf"})
        time.sleep(0.1)
        bench.plug()
        eventually(lambda: sound.microphone.problem)
        assert sound.speaker.problem


def test_a_stalled_microphone_that_still_opens_is_at_fault_until_it_is_heard(bench):
    bench.plug(PHONE)
    with SoundCard() as sound:
        pitch_heard(sound.microphone)
        bench.plug({**PHONE, "fault": "goes deaf"})
        eventually(lambda: sound.microphone.problem and sound.microphone.device)
        assert sound.microphone.problem == "The microphone has stopped. Check its cable."
        bench.plug(PHONE)
        pitch_heard(sound.microphone)
        assert sound.microphone.problem is None


def test_a_wrong_name_gets_the_names_that_there_are(bench):
    bench.plug(HDMI, PHONE)
    with SoundCard(speaker="Anker") as sound:
        problem = eventually(lambda: sound.speaker.problem)
        assert problem.endswith('set speaker to "vc4-hdmi" or "Jabra USB Audio".')
        sound.use(None, "HDMI")
        assert eventually(lambda: sound.speaker.device).name.startswith("vc4-hdmi")


def test_a_sound_system_that_hangs_is_given_up_on(bench, monkeypatch):
    monkeypatch.setattr(card, "OPEN_SECONDS", 0.3)
    bench.plug({**PHONE, "fault": "hangs"})
    with pytest.raises(DeviceError, match="does not answer"):
        list_devices()


def test_closing_leaves_no_process_though_the_device_would_hang(bench):
    bench.plug(PHONE)
    with SoundCard() as sound:
        sound.wait_open()
        assert children("portaudio")
    eventually(lambda: not children("portaudio"))


def test_a_speaker_that_wakes_slowly_loses_no_word(bench, monkeypatch):
    monkeypatch.setattr(ports, "WAKE_SECONDS", 1.5)
    bench.plug({**PHONE, "wakes_in": 0.3})
    with SoundCard() as sound:
        for _ in range(2):
            sound.speaker.play(steady(0.5, 0.1))
            eventually(lambda: sound.speaker.idle)
            time.sleep(0.1)
    assert bench.seconds_at(0.5) == pytest.approx(0.2, abs=0.01)


def test_a_line_has_not_begun_while_it_sits_in_a_deep_buffer(bench):
    bench.plug({**PHONE, "latency": 1.5})
    with SoundCard() as sound:
        sound.speaker.play(steady(0.5, 0.05), 1)
        eventually(lambda: bench.seconds_at(0.5) > 0.04)
        assert (sound.speaker.begun, sound.speaker.idle) == (0, False)
        eventually(lambda: sound.speaker.idle)
        assert sound.speaker.begun == 1


def test_stopping_drops_the_rest_and_leaves_the_speaker_working(bench):
    bench.plug(PHONE)
    with SoundCard() as sound:
        sound.speaker.play(steady(0.2, 20), 1)
        eventually(lambda: sound.speaker.begun)
        sound.speaker.stop()
        sound.speaker.play(steady(0.5, 0.1), 2)
        eventually(lambda: sound.speaker.idle)
    assert bench.seconds_at(0.2) < 10
    assert bench.seconds_at(0.5) == pytest.approx(0.1, abs=0.01)


def test_audio_that_is_not_read_goes_stale_and_is_dropped(bench, monkeypatch):
    monkeypatch.setattr(ports, "STALE_SECONDS", 0.1)
    bench.plug(PHONE)
    with SoundCard() as sound:
        sound.speaker.play(steady(0.5, 0.6))
        eventually(lambda: sound.speaker.idle)
        block = sound.microphone.read()
    assert block.gap
    assert len(block.samples) < 3200


def test_an_overflow_is_reported_as_a_gap(bench):
    bench.plug({**PHONE, "fault": "overflows"})
    with SoundCard(use_speaker=False) as sound:
        eventually(lambda: sound.microphone.read().gap)
        assert sound.speaker.device is None
