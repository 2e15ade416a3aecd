"""Real English in many voices: the cast of a free adventure game. docs/hearing.md credits it.

Its files do not say which recording is which line, so Moonshine matches them to the script.
"""

import io
import json
import re
import struct
from collections.abc import Iterator

from rapidfuzz import fuzz, process

from bench.corpus.mixing import length_of
from bench.corpus.split import CACHE
from bench.training.people import Take, decoded, package
from bench.training.pretrained import Teacher
from iris.hearing.recognizers.moonshine.lexicon import in_words

ENTRY, ENTRIES_AT = struct.Struct(">12sxII"), 15  # a file's name, place and size in the archive
LONGEST = 5.5  # seconds
HERO, HEROS_SHARE = (
    re.compile(r"JOE.*|.{6}J.\.SB"),
    3,
)  # one of so many lines, or he drowns the rest
ALIKE = 88  # percent


def actors(teacher: Teacher) -> list[Take]:
    (archive,) = package("flight-of-the-amazon-queen").rglob("queen.1c")
    files = dict(_unpacked(archive.read_bytes()))
    spoken = [name for name in files if name.endswith(".SB")]
    chosen = [name for n, name in enumerate(spoken) if n % HEROS_SHARE == 0 or not HERO.match(name)]
    sounds = {name: decoded(io.BytesIO(files[name])) for name in chosen}
    sounds = {name: each for name, each in sounds.items() if 0 < len(each) < length_of(LONGEST)}
    kept = CACHE / "actors.json"
    if not kept.exists():
        script = _script(files)
        lines = {
            name: line[0]
            for name, each in sounds.items()
            if (heard := in_words(teacher.transcribe(each)))
            and (line := process.extractOne(heard, script, scorer=fuzz.ratio, score_cutoff=ALIKE))
        }
        kept.write_text(json.dumps(lines))
    return [Take(text, sounds[name]) for name, text in json.loads(kept.read_text()).items()]


def _unpacked(archive: bytes) -> Iterator[tuple[str, bytes]]:
    count = int.from_bytes(archive[ENTRIES_AT - 2 : ENTRIES_AT])
    for name, start, size in ENTRY.iter_unpack(archive[ENTRIES_AT:][: count * ENTRY.size]):
        yield name.rstrip(b"\0").decode(), archive[start : start + size]


def _script(files: dict[str, bytes]) -> list[str]:
    """A star and two letters direct the actor, and begin a new recording."""
    texts = b"\0".join(data for name, data in files.items() if name[-3:] in ("DOG", "CUT", "JAS"))
    undirected = re.sub(rb"\*\w\w", b"\0", texts)
    lines = re.findall(rb"(?:[A-Z][a-z']|[AI] |[a-z]{2})[ -~]+", undirected)
    return sorted({in_words(line.decode()) for line in lines})
