"""Everything there is to play: missions, house rules and the owner's cards."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from iris import paths
from iris.errors import FileError, IrisError
from iris.files.document import read_document, suggestion
from iris.files.schema import Written, as_list
from iris.spark.effects import Card
from iris.spark.generator import MAX_SEED, Kit, Length, generate, parse_id
from iris.spark.lint import RESERVED_WORDS, problems_in
from iris.spark.mission import Mission, mission_id
from iris.spark.rules import Rules

RULES_FILE = "house-rules.yaml"
CARDS_FILE = "cards.yaml"
KIT_FILE = "random.yaml"
SUFFIXES = (".yaml", ".yml")


def _as_cards(value: Any) -> Any:
    return [] if value is None else as_list(value)


class CardFile(Written):
    cards: Annotated[tuple[Card, ...], BeforeValidator(_as_cards), Field(max_length=100)] = ()


@dataclass(frozen=True)
class Library:
    missions: tuple[Mission, ...]  # the campaign in order, then the user's own
    rules: Rules
    kit: Kit
    cards: tuple[Card, ...] = ()
    broken: tuple[FileError, ...] = ()  # one for each file that was skipped

    @property
    def answers(self) -> tuple[str, ...]:
        """Every word that answers a choice, in any mission."""
        questions = [question for mission in self.missions for question in mission.questions]
        questions += [episode.ask for episode in self.kit.episodes.values() if episode.ask]
        words = {word for question in questions for word in question.words}
        return tuple(sorted(words - {"yes", "no"}))

    def random_mission(self, length: Length, seed: int) -> Mission:
        return generate(self.kit, length, seed)

    def unlocked(self, stars: int) -> tuple[Mission, ...]:
        return tuple(mission for mission in self.missions if mission.stars_needed <= stars)

    def mission(self, name: str) -> Mission:
        wanted = mission_id(name)
        for mission in self.missions:
            if wanted in (mission.id, mission_id(mission.title)):
                return mission
        if recipe := parse_id(wanted):
            return self.random_mission(*recipe)
        for error in self.broken:
            if mission_id(error.findings[0].path.stem) == wanted:
                raise error
        if wanted.startswith("random"):
            fix = f"Write it as random-short-417: short, medium or long, 1 to {MAX_SEED}."
        else:
            ids = [mission.id for mission in self.missions]
            fix = suggestion(wanted, ids) or f"Choose from {', '.join(ids)}."
        raise IrisError(f"there is no mission {name!r:.70}. {fix}")


def load_library() -> Library:
    """A fault in a shipped file is raised. One in the user's costs only that file."""
    shipped_rules = rules = load_rules(paths.MISSIONS / RULES_FILE)
    missions = [load_mission(path, shipped_rules) for path in shipped_missions()]
    cards: tuple[Card, ...] = ()
    broken = []
    for path in user_files():
        try:
            if path == paths.config_dir() / RULES_FILE:
                rules = load_rules(path)
            elif path == paths.config_dir() / CARDS_FILE:
                cards = load_cards(path)
            else:
                missions.append(load_mission(path, rules, beside=missions))
        except FileError as error:
            broken.append(error)
    kit = load_kit(paths.MISSIONS / KIT_FILE)
    return Library(tuple(missions), rules, kit, cards, tuple(broken))


def shipped_missions() -> list[Path]:
    return _yaml_files(paths.MISSIONS / "campaign")


def user_files() -> Iterator[Path]:
    folder = paths.config_dir()
    yield from (folder / name for name in (RULES_FILE, CARDS_FILE) if (folder / name).exists())
    yield from _yaml_files(folder / "missions")


def _yaml_files(folder: Path) -> list[Path]:
    # Editors and other systems leave hidden copies beside a file.
    return sorted(path for path in folder.glob("[!.]*") if path.suffix.lower() in SUFFIXES)


def load_rules(path: Path) -> Rules:
    return read_document(path).validate(Rules)


def load_kit(path: Path) -> Kit:
    return read_document(path).validate(Kit)


def load_cards(path: Path) -> tuple[Card, ...]:
    document = read_document(path)
    cards = document.validate(CardFile).cards
    taken = set(RESERVED_WORDS)
    for index, card in enumerate(cards):
        if card.phrase in taken:
            problem = f"'{card.phrase}' already means something to her"
            raise FileError(document.finding(("cards", index, "phrase"), problem, "Reword it."))
        taken.add(card.phrase)
    return cards


def load_mission(path: Path, rules: Rules, beside: list[Mission] | None = None) -> Mission:
    """`beside` are the missions whose names it may not take."""
    document = read_document(path)
    mission = document.validate(Mission)
    if not mission.id:
        mission = mission.model_copy(update={"id": mission_id(path.stem)[:60]})
    findings = [document.finding(p.place, p.problem, p.fix) for p in problems_in(mission, rules)]
    others = beside or []
    if parse_id(mission.id) or mission.id in ("", *(other.id for other in others)):
        problem = f"the id '{mission.id}' is taken"
        findings.append(document.finding(("id",), problem, "Give this mission its own 'id'."))
    elif mission_id(mission.title) in (mission_id(other.title) for other in others):
        problem = f"another mission is called '{mission.title}'"
        findings.append(document.finding(("title",), problem, "Give this one its own title."))
    if findings:
        raise FileError(*findings)
    return mission
