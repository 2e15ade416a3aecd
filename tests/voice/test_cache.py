import resource

import pytest

from iris.voice import cache
from iris.voice.cache import PhraseCache

PCM = bytes(range(100))


@pytest.fixture(autouse=True)
def small(monkeypatch):
    monkeypatch.setattr(cache, "MEMORY_BYTES", 3 * len(PCM))
    monkeypatch.setattr(cache, "DISK_BYTES", 10 * len(PCM))


def test_memory_keeps_what_was_used_last():
    phrases = PhraseCache(None)
    for key in "abcd":
        phrases.put(key, PCM)
        phrases.get("a")
    assert [key for key in "abcd" if phrases.get(key)] == ["a", "c", "d"]


def test_the_disk_is_bounded_and_outlasts_a_restart(tmp_path):
    for start in range(0, 40, 8):
        phrases = PhraseCache(tmp_path)
        for number in range(start, start + 8):
            phrases.put(f"../{number}", PCM)
            assert sum(path.stat().st_size for path in tmp_path.iterdir()) <= cache.DISK_BYTES
    assert PhraseCache(tmp_path).get("../39") == PCM


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-1], lambda data: b"\0" * 104]
)
def test_a_damaged_phrase_is_rendered_again(tmp_path, damage):
    PhraseCache(tmp_path).put("a", PCM)
    (path,) = tmp_path.iterdir()
    path.write_bytes(damage(path.read_bytes()))
    assert not PhraseCache(tmp_path).get("a")


def test_a_folder_that_cannot_be_made_is_harmless(tmp_path):
    (tmp_path / "file").touch()
    phrases = PhraseCache(tmp_path / "file" / "phrases")
    phrases.put("a", PCM)
    assert (phrases.get("a"), phrases.get("b"), phrases.size_of("b")) == (PCM, None, 0)


def test_a_full_disk_is_harmless(tmp_path):
    phrases = PhraseCache(tmp_path)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (10, limits[1]))
    try:
        phrases.put("a", PCM)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert phrases.get("a") == PCM
    assert not list(tmp_path.iterdir())
