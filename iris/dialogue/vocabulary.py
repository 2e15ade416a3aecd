"""The grammar of each game, with the words that only its missions and cards can supply."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from iris import paths
from iris.files.schema import fold
from iris.language.grammar import Grammar, load_grammar
from iris.language.numbers import spoken
from iris.language.utterance import SlotValue
from iris.library import Library

_SPARK_FILES = ("reports.yaml", "menu.yaml", "queries.yaml", "corrections.yaml")


def game_grammar(
    *files: Path, lists: Mapping[str, Mapping[str, SlotValue]] | None = None
) -> Grammar:
    """A game's own callouts, and what may be said in any game."""
    return load_grammar(*files, paths.GRAMMARS / "conversation.yaml", lists=lists or {})


def spark_grammar(library: Library, choices: Iterable[str] = ()) -> Grammar:
    """`choices` are answers to a mission that the library may no longer have."""
    return game_grammar(
        *(paths.GRAMMARS / name for name in _SPARK_FILES),
        lists={
            "mission": _mission_names(library),
            "choice": {word: word for word in (*library.answers, *choices)},
            "color": {color.replace("_", " "): color for color in library.rules.colors},
            "card": {card.phrase: card.phrase for card in library.cards},
        },
    )


def _mission_names(library: Library) -> dict[str, SlotValue]:
    """Each mission goes by its title, its id, and its number in case neither can be said."""
    names: dict[str, SlotValue] = {}
    for number, mission in enumerate(library.missions):
        names[f"mission {number}"] = names[f"mission {spoken(number)}"] = mission.id
        for name in (mission.title, mission.id):
            words = " ".join(re.findall(r"[\w']+", str(fold(name)).replace("_", " ")))
            if re.fullmatch(r"[a-z][a-z' ]*", words):
                names.setdefault(words.removeprefix("the "), mission.id)
    return names
