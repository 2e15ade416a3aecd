import pytest
from pydantic import Field

from iris.errors import FileError
from iris.files.document import MAX_BYTES, read_document
from iris.files.schema import Written
from iris.spark.ship import Room


class Turret(Written):
    room: Room
    armor_level: int = Field(default=0, le=5)


class Plan(Written):
    title: str
    turrets: tuple[Turret, ...] = Field(min_length=1)


CLEAN = "title: no\nturrets:\n  - room: engine_room\n    armor_level: 2\n"


def read(tmp_path, content, name="plan.yaml"):
    path = tmp_path / name
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return read_document(path).validate(Plan)


def refusal(tmp_path, content, name="plan.yaml"):
    with pytest.raises(FileError) as caught:
        read(tmp_path, content, name)
    return str(caught.value).removeprefix(str(tmp_path / name))


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.replace(" ", "\N{NO-BREAK SPACE}"),
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        "Title: ' no '\nTURRETS:\n  - Room:  Engine Room \n    armor level: '2'\n",
        CLEAN.replace("engine_room", "Éngine-room"),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, content):
    expected = Plan(title="no", turrets=[Turret(room=Room.ENGINE_ROOM, armor_level=2)])
    assert read(tmp_path, content) == expected


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (CLEAN.replace("armor", "armour"), ":4: unknown key 'armour_level'. Did you mean 'armor_"),
        (CLEAN.replace("2", "9"), ":4: armor_level cannot be 9. It should be less than or equal"),
        (CLEAN.replace("engine_room", "galley"), ":3: room cannot be 'galley'. It should be 'co"),
        (CLEAN.replace("title: no\n", ""), ":1: 'title' is missing"),
        (CLEAN + "title: again\n", ":5: 'title' is given twice"),
        (CLEAN + "Title: again\n", ":1: the file is wrong. 'title' is given twice"),
        (CLEAN.replace("    ", "\t"), ":4: not valid YAML: it has a tab. Indent with spaces."),
        (f"```yaml\n{CLEAN}```\n", ":1: not valid YAML: it has a Markdown fence."),
        (CLEAN.replace("no", ""), ":1: title is empty. Give it a value."),
        ("- a list", ":1: the file is wrong. Write it as keys"),
        (b"a: b\ntitle: caf\xe9", ":2: not UTF-8 text. Save it as UTF-8."),
        ("title: \0", ": not valid YAML"),
    ],
)
def test_a_mistake_is_named_with_its_line(tmp_path, content, message):
    assert refusal(tmp_path, content).startswith(message)
    assert "\n" not in refusal(tmp_path, content)


def test_toml_mistakes_have_lines_too(tmp_path):
    text = 'title = "x"\n[[turrets]]\nroom = "deck"\n[[turrets]]\nroom = "galley"\n'
    assert refusal(tmp_path, text, "plan.toml").startswith(":5: room cannot be 'galley'")
    assert refusal(tmp_path, "\ntitle = x", "plan.toml").startswith(":2: not valid TOML")


def test_a_toml_key_with_a_space_is_told_how_to_join_it(tmp_path):
    assert "with underscores" in refusal(tmp_path, "\nUnlock All = true", "plan.toml")
    assert "with underscores" not in refusal(tmp_path, "title = two words", "plan.toml")


LAUGHS = "a0: &a0 [x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(9)
)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("big.yaml", "#" * (MAX_BYTES + 1), "larger than 256 KiB"),
        ("deep.yaml", "[" * 100_000, "nested more than 20"),
        ("loop.yaml", "a: &a [*a]", "nested more than 20"),
        ("laughs.yaml", LAUGHS, "more than 50,000 values"),
        ("deep.toml", "a = " + "[\n" * 100_000, "nested more than 20"),
        ("long.toml", "a." * 100_000 + "a = 1", ":1: the line is longer than 4,000"),
        ("blank.toml", (" " * 3999 + "\n") * 60, "'title' is missing"),
        ("tables.toml", "[[a]]\n" * 40_000, "unknown key 'a'"),
        ("dotted.toml", "a." * 30 + "a = 1", "nested more than 20"),
    ],
    ids=lambda value: value[:12],
)
def test_files_past_the_limits_are_refused(tmp_path, name, content, message):
    assert message in refusal(tmp_path, content, name)
