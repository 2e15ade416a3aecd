import json

import jsonschema
import pytest

from iris import paths
from iris.errors import FileError, IrisError
from iris.files.document import read_document
from iris.library import load_cards, load_library, load_mission, shipped_missions
from iris.spark.generator import Length, seed_of
from iris.spark.lint import problems_in
from iris.spark.schema import mission_schema
from tests.support.spark import house_rules

HEAD = "title: Mine\nsummary: A test.\ndistance: 3000\n"
BOSS = "bosses:\n  big: {name: Big, stages: [{power: 1}]}\n"
ASK = "story:\n- when: {turn: 2}\n  ask:\n    text: Well?\n    options:\n"


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())
    return path


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("story:\n- when: {turn: 2}\n  enemys: {power: 1}", 6, "Did you mean 'enemies'?"),
        ("story:\n- when: {turn: 2}\n  enemies:\n  - power: 4", 7, "power cannot be 4"),
        ("story:\n- when: {turn: 2}\n  danger: {cause: fleas}", 6, "impacts or a thruster"),
        ("story:\n- say: Hello", 5, "'when' is missing"),
        ("start:\n  rooms: {kitchen: red}", 5, "'cargo_bay'"),
        ("start:\n  rooms: {nexus: destroyed}", 5, "lost before it starts"),
        (BOSS + "story:\n- when: {turn: 2}\n  boss: bigg", 8, "Did you mean 'big'?"),
        ("story:\n- when: {chose: left}\n  say: Hello", 5, "no option 'left'"),
        ("story:\n- when: {distance: 3000}\n  say: Hello", 5, "ends before this beat"),
        ("story:\n- when: {turn: 50}\n  say: Hello", 5, "ends before this beat"),
        ("goals:\n  a: {text: A, escort: true}", 5, "there is no escort"),
        ("goals:\n  a: {text: A, kills: 1, by_turn: 9}", 5, "Keep one of"),
        ("goals:\n  a: {text: A, required: true}", 5, "cannot be won, as nothing completes"),
        ("goals:\n  a: {text: A, required: true, kills: 2}", 5, "only 0 ships"),
        ("goals:\n  a: {text: A, required: true, by_turn: 3}", 5, "cannot arrive by turn 3"),
        ("goals:\n  a: {text: A, hidden: true, keep: deck}", 5, "never revealed"),
        (
            BOSS + "goals:\n  a: {text: A, required: true, defeat: big}\n"
            "story:\n- when: {met: a}\n  boss: big",
            7,
            "its boss never arrives",
        ),
        (ASK + "    - word: undo\n    - word: go", 9, "already means something"),
        (ASK + "    - word: route 66\n    - word: go", 9, "spell numbers out"),
        (ASK + "    - word: go\n    - word: Go", 6, "a word of its own"),
        ('briefing: "\\e[31mred"', 4, "control characters"),
    ],
)
def test_a_mistake_is_given_its_line_and_fix(tmp_path, text, line, words):
    with pytest.raises(FileError) as caught:
        load_mission(write(tmp_path / "mine.yaml", HEAD + text), house_rules())
    finding = caught.value.findings[0]
    assert words in str(finding)
    assert finding.line == line


def test_a_file_as_people_type_it_reads_like_a_clean_one(tmp_path):
    clean = HEAD + (
        "start: {rooms: {engine_room: orange}}\ngoals:\n  my_goal: {text: A}\n"
        "story:\n- when: {turn: 2, phase: crew}\n  complete: my_goal\n"
    )
    typed = (
        "\ufeffTitle: ' Mine '\r\nSUMMARY: A  test.\r\nDistance : '3000'\r\n"
        "Start: {Rooms: {Engine Room: ORANGE}}\r\nGoals:\r\n  My Goal: {Text: A}\r\n"
        "Story:\r\n- When: {Turn: 2, Phase: Crew}\r\n  Complete: my-góal\r\n"
    )
    one = load_mission(write(tmp_path / "my-trip.yaml", clean), house_rules())
    assert load_mission(write(tmp_path / "My Trip.YML", typed), house_rules()) == one


def test_a_users_mission_is_offered_and_a_broken_one_is_named_and_skipped():
    folder = paths.config_dir() / "missions"
    write(folder / "Good One.yaml", HEAD + ASK + "    - word: Waffles\n    - word: toast")
    write(folder / "bad.yaml", "title: [")
    write(folder / "tutorial.yaml", HEAD.replace("Mine", "Twin"))
    write(folder / "._Good One.yaml", "\0")
    library = load_library()
    assert library.missions[-1] == library.mission("GOOD one") == library.mission("mine")
    assert "waffles" in library.answers
    assert [error.findings[0].path.name for error in library.broken] == [
        "bad.yaml",
        "tutorial.yaml",
    ]
    with pytest.raises(FileError, match=r"bad\.yaml"):
        library.mission("bad")


def test_the_users_house_rules_and_cards_are_used():
    rules = (paths.MISSIONS / "house-rules.yaml").read_text()
    write(paths.config_dir() / "house-rules.yaml", rules.replace("wear: 25", "wear: 5"))
    cards = (paths.MISSIONS / "cards.yaml").read_text()
    write(
        paths.config_dir() / "cards.yaml",
        cards.replace("\n#  - ", "\n  - ").replace("\n#    ", "\n    "),
    )
    library = load_library()
    assert (library.broken, library.rules.thrusters.wear) == ((), 5)
    assert [card.phrase for card in library.cards] == ["release the repair bees", "play dead"]


def test_a_card_needs_an_effect(tmp_path):
    with pytest.raises(FileError, match="Give the card an effect"):
        load_cards(write(tmp_path / "cards.yaml", "cards:\n- phrase: zap\n"))


def test_two_cards_cannot_share_a_phrase(tmp_path):
    path = write(
        tmp_path / "cards.yaml",
        "cards:\n- {phrase: zap, repair: 1}\n- {phrase: 'Iris, zap! Over.', repair: 2}\n",
    )
    with pytest.raises(FileError, match=r"cards\.yaml:3: 'zap' already"):
        load_cards(path)


@pytest.mark.parametrize(
    ("name", "fix"), [("tutoral", "Did you mean 'tutorial'"), ("random-short-10000", "1 to 9999")]
)
def test_an_unknown_mission_gets_a_hint(name, fix):
    with pytest.raises(IrisError, match=fix):
        load_library().mission(name)


def test_any_win_unlocks_the_next_mission():
    library = load_library()
    assert [len(library.unlocked(stars)) for stars in range(8)] == list(range(2, 10))


def test_a_seed_names_one_sound_mission():
    library = load_library()
    missions = [library.random_mission(length, n) for length in Length for n in range(1, 41)]
    assert [problem for m in missions for problem in problems_in(m, library.rules)] == []
    assert all(library.mission(mission.id) == mission for mission in missions)
    assert len({(mission.briefing, mission.story) for mission in missions}) > 110
    assert {w for m in missions for q in m.questions for w in q.words} <= set(library.answers)
    assert seed_of(missions[6].id) == 7


def test_the_shipped_schema_is_current_and_fits_the_shipped_missions():
    schema = json.loads((paths.MISSIONS / "mission.schema.json").read_text())
    assert schema == mission_schema(), "python -m iris.spark.schema > missions/mission.schema.json"
    validator = jsonschema.Draft202012Validator(schema)
    for path in shipped_missions():
        mission = read_document(path).data
        validator.validate(mission)
    assert not validator.is_valid(mission | {"story": [{"when": {}, "enemies": {"power": 4}}]})
    assert not validator.is_valid(mission | {"titel": "x"})


def test_the_guides_example_is_a_sound_mission(tmp_path):
    guide = (paths.MISSIONS.parent / "docs" / "missions.md").read_text()
    example = guide.split("```yaml\n")[1].split("```")[0]
    assert load_mission(write(tmp_path / "soup.yaml", example), house_rules()).questions
