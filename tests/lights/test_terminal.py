import re
import unicodedata

from hypothesis import given
from hypothesis import strategies as st

from iris.lights.attention import Attention
from iris.lights.legend import ENEMY_COLORS
from iris.lights.terminal import HEIGHT, WIDTH, draw
from iris.spark.board import Volley
from iris.spark.ship import Code, Environment, Phase, Room, Side, Zone
from tests.support.rig import board, enemy

BATTLE = board(
    {Room.DECK: Code.ORANGE, Room.ARMORY: Code.RED, Room.CARGO_BAY: Code.DESTROYED},
    enemies=(enemy("red", "left"), enemy("gray", "left"), enemy("blue", "approach")),
    under_fire={Room.DECK: Volley(shots=1, laser_shots=1)},
    thrusters={Side.LEFT: 2, Side.RIGHT: 0},
    forecast=Environment.SOLAR_STORM,
)
DRAWN = """\
First Flight             Turn 4, crew phase
━━━━━━━━━━►┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄
3,000 AU to go                    speed 300
Space, then solar storm
╭─────────────┬─────────────┬─────────────╮
│ Observatory │   Cockpit   │   Armory    │
│             │             │     RED     │
├─────────────┼─────────────┼─────────────┤
│    Deck     │    Nexus    │   Bridge    │
│ orange «2»  │             │             │
├─────────────┴──────┬──────┴─────────────┤
│    Engine Room     │     Cargo Bay      │
│                    │     destroyed      │
╰──────┬──────┬──────┴──────┬──────┬──────╯
        ▼▼· 2    thrusters    out
Approach  blue
Left      red gray
Right     ·
● IRIS is listening"""

boards = st.builds(
    board,
    st.dictionaries(st.sampled_from(Room), st.sampled_from(Code)),
    mission=st.text() | st.just("\x1b[2J" + "宇宙" * 40),
    turn=st.integers(0, 999),
    phase=st.sampled_from(Phase),
    distance=st.integers(0, 9000),
    environment=st.sampled_from(Environment),
    forecast=st.none() | st.sampled_from(Environment),
    enemies=st.lists(st.builds(enemy, st.sampled_from(list(ENEMY_COLORS)), st.sampled_from(Zone))),
    under_fire=st.dictionaries(st.sampled_from(Room), st.builds(Volley, st.integers(1, 40))),
)


def test_everything_is_in_the_words():
    assert "\n".join(line.rstrip() for line in draw(BATTLE, Attention.LISTENING)) == DRAWN


@given(st.none() | boards, st.sampled_from(Attention))
def test_it_keeps_its_size_and_colour_adds_only_colour(game, attention):
    plain, colored = draw(game, attention), draw(game, attention, color=True)
    assert colored != plain
    assert [re.sub("\x1b\\[(38;5;\\d+|39)m", "", line) for line in colored] == plain
    assert len(plain) == HEIGHT
    for line in plain:
        assert line.isprintable()
        letters = [c for c in line if not unicodedata.combining(c)]
        assert sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in letters) == WIDTH
