import numpy as np
import pytest
import soundfile

from iris.audio.files import read_blocks
from iris.errors import FileError
from tests.support.speech import noise, read, rms, write

TONE = (0.5 * np.sin(2 * np.pi * 440 * np.arange(32_000) / 16_000)).astype(np.float32)
FORMATS = [
    (suffix, rate, channels)
    for suffix in ("wav", "flac", "ogg", "mp3")
    for rate, channels in ((8_000, 1), (16_000, 1), (44_100, 2), (96_000, 2))
    if (suffix, rate) != ("mp3", 96_000)
]


@pytest.mark.parametrize(("suffix", "rate", "channels"), FORMATS)
def test_every_format_gives_the_same_sound(tmp_path, suffix, rate, channels):
    heard = read(write(tmp_path / f"tone.{suffix}", TONE, rate, channels))
    assert heard.dtype == np.float32
    assert len(heard) == pytest.approx(len(TONE), abs=2)
    assert rms(heard[2000:30_000] - TONE[2000:30_000]) < 0.02


def test_blocks_are_short_however_long_the_file(tmp_path):
    sizes = [len(block) for block in read_blocks(write(tmp_path / "a.wav", noise(20), 48_000))]
    assert min(sizes) > 0
    assert max(sizes) < 3200


def test_contents_decide_the_format_not_the_name(tmp_path):
    path = write(tmp_path / "a.flac", TONE).rename(tmp_path / "Café.WAV")
    assert len(read(path)) == len(TONE)


def test_wild_floats_are_tamed(tmp_path):
    soundfile.write(tmp_path / "a.wav", [0.5, np.nan, np.inf, -7], 16_000, "FLOAT")
    assert read(tmp_path / "a.wav") == pytest.approx([0.5, 0, 1, -1])


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "No such file"),
        (lambda path: path.mkdir(), "Is a directory"),
        (lambda path: path.touch(), "is not audio"),
        (lambda path: path.write_text("deck hit twice"), "is not audio"),
        (lambda path: soundfile.write(path, TONE, 100), "100 Hz"),
    ],
)
def test_a_bad_file_is_named_at_once(tmp_path, make, cause):
    make(tmp_path / "bad.wav")
    with pytest.raises(FileError, match=f"bad.wav: .*{cause}"):
        read_blocks(tmp_path / "bad.wav")


def test_damage_part_of_the_way_through_is_named(tmp_path):
    path = write(tmp_path / "cut.flac", noise(5))
    path.write_bytes(path.read_bytes()[:30_000])
    with pytest.raises(FileError, match="damaged"):
        read(path)
