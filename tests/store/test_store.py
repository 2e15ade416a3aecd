import os
import random
import resource
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from iris.errors import IrisError
from iris.store.database import FILE_NAME
from iris.store.moment import Moment
from iris.store.saved import read_saved
from iris.store.store import MAX_MOMENTS, Store
from tests.support.crew import Crew, drill, under_fire
from tests.support.flying import fly

NOBODY = 65534


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def saved_history(folder):
    return tuple(read_saved(folder).moments.values())


@pytest.fixture
def folder(tmp_path):
    """A win, and then a game in its second turn."""
    with Store(tmp_path / "state") as store:
        list(fly(Crew(store, mission="tutorial", riders=3, seed=1), in_words=False))
        under_fire(store, deck=2, bridge=1).say("Deck hit once, over", "Iris, louder")
    return tmp_path / "state"


@contextmanager
def full_disk():
    """No file can grow, or be written anywhere past its first byte."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def read_only_copy(folder):
    with tempfile.TemporaryDirectory() as name:
        copy = Path(name)
        for path in folder.iterdir():
            path.copy_into(copy).chmod(0o444)
        copy.chmod(0o555)
        user = os.geteuid()
        os.seteuid(user or NOBODY)  # permissions mean nothing to root
        try:
            yield copy
        finally:
            os.seteuid(user)


def test_everything_comes_back(folder):
    with Store(folder) as store:
        assert store.records["tutorial"].stars
        assert store.preferences.volume == 1.0
        crew = Crew(store)
        assert crew.say("yes").endswith("Bridge, one impact.")
        assert "I took back: Deck, one hit." in crew.say("Iris, undo")


def test_a_change_is_on_the_disk_before_she_answers(tmp_path):
    with Store(tmp_path) as store:
        crew = drill(store)
        for line in ("Speed level two", "New turn", "Undo", "Set deck to code red"):
            crew.say(f"{line}, over")
            assert saved_history(tmp_path) == store.history


def test_a_worse_game_does_not_lower_a_record(folder):
    with Store(folder) as store:
        best = store.records["tutorial"]
        crew = Crew(store, mission="tutorial", riders=2, difficulty="easy")
        crew.say("no", *["New turn, over"] * 20)
        assert crew.state.outcome.won
        assert store.records["tutorial"] == best


def test_nothing_is_written_while_nothing_changes(folder):
    before = files_in(folder)
    with Store(folder) as store:
        Crew(store).say("yes", "Iris, status", "table talk", "Iris, louder", "Iris, pause")
        assert files_in(folder) == before
    assert files_in(folder) == before


def test_a_second_instance_is_refused_until_the_first_has_gone(folder):
    with Store(folder), pytest.raises(IrisError, match="already running"):
        Store(folder)
    Store(folder).close()


def test_a_newer_file_is_refused_untouched(folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
        connection.execute("PRAGMA user_version = 2")
    before = files_in(folder)
    with pytest.raises(IrisError, match="newer version"):
        Store(folder)
    assert files_in(folder) == before


def test_a_newer_game_is_refused_untouched(folder):
    with Store(folder) as store:
        newer = store.history[-1].saved_state.replace('"format":1', '"format":2', 1)
        store.push(Moment(None, 0, newer))
        store.commit()
    before = files_in(folder)
    with pytest.raises(IrisError, match="Upgrade"):
        Store(folder)
    assert files_in(folder) == before


@pytest.mark.parametrize("damage", [lambda b: b"", lambda b: b[: len(b) // 2], lambda b: b[::-1]])
def test_a_damaged_file_is_set_aside_and_announced(folder, damage):
    path = folder / FILE_NAME
    kept = []
    for _ in range(2):
        kept.append(damage(path.read_bytes()))
        path.write_bytes(kept[-1])
        with Store(folder) as store:
            assert "damaged" in Crew(store, mission="tutorial", riders=2).heard
    assert [aside.read_bytes() for aside in sorted(folder.glob("*.damaged-?"))] == kept
    assert saved_history(folder)[-1].state.setup.mission.id == "tutorial"


def test_a_flipped_bit_is_noticed_or_harmless(folder):
    path, history = folder / FILE_NAME, saved_history(folder)
    good, chance, noticed = path.read_bytes(), random.Random(1), 0
    for _ in range(150):
        bad = bytearray(good)
        bad[chance.randrange(100, len(bad))] ^= 1 << chance.randrange(8)
        path.write_bytes(bad)
        saved = read_saved(folder)
        noticed += not saved.whole
        assert not saved.whole or tuple(saved.moments.values()) == history
    assert noticed


def test_stars_are_rescued_from_beside_a_damaged_game(folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection, connection:
        connection.execute("UPDATE saved SET value = x'00' WHERE name = 'moment/3'")
    with Store(folder) as store:
        assert "damaged" in Crew(store).heard
    saved = read_saved(folder)
    assert (saved.whole, saved.moments) == (True, {})
    assert saved.records["tutorial"].stars


def test_a_full_disk_is_announced_once_and_she_catches_up_later(folder):
    with Store(folder) as store:
        crew = Crew(store)
        with full_disk():
            replies = [crew.say("Bridge hit once, over"), crew.say("New turn, over")]
        assert ["cannot save" in reply for reply in replies] == [True, False]
        assert crew.state.turn == 3
        assert "I can save again" in crew.say("Iris, status")
        assert saved_history(folder) == store.history


def test_a_game_on_a_read_only_disk_is_resumed_and_played(folder):
    with read_only_copy(folder) as copy, Store(copy) as store:
        crew = Crew(store)
        assert "cannot save" in crew.say("yes", "Bridge hit once, over")
        assert crew.say("New turn, over").startswith("Turn three.")


def test_a_disk_that_comes_back_read_only_after_a_power_cut_loses_nothing(folder):
    with Store(folder) as store:
        Crew(store).say("Bridge hit once, over")
        with read_only_copy(folder) as copy, Store(copy) as after_the_cut:
            assert after_the_cut.history == store.history


def test_a_folder_that_cannot_be_made_does_not_stop_play(folder):
    with Store(folder / FILE_NAME / "state") as store:
        assert "cannot save" in Crew(store, mission="tutorial", riders=2).heard


def test_a_file_deleted_in_play_is_written_again_whole(folder):
    with Store(folder) as store:
        crew = Crew(store)
        crew.say("Bridge hit once, over")
        (folder / FILE_NAME).unlink()
        crew.say("New turn, over")
        assert saved_history(folder) == store.history
        assert read_saved(folder).records == store.records


def test_the_file_stops_growing(folder):
    with Store(folder) as store:
        moment, sizes = store.history[-1], []
        for _ in range(3):
            for _ in range(MAX_MOMENTS // 10):
                for _ in range(10):
                    store.push(moment)
                store.commit()
            sizes.append(sum(map(len, files_in(folder).values())))
        assert len(store.history) == MAX_MOMENTS
    assert sizes[2] < sizes[1] * 1.1 < 4_000_000
