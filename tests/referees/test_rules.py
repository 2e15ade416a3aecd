"""The rules alone: each text's worked examples, and what must hold for any values."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from iris.referees import car_wars, savasku, seris
from iris.referees.ruling import BreachError

speeds = st.integers(1, 80).map(lambda step: 5 * step)
handlings = st.integers(-6, 9)


def said(ruling):
    return {point.key.removeprefix("answer."): dict(point.values) for point in ruling}


def broken(ruling):
    with pytest.raises(BreachError) as breach:
        list(ruling)
    return breach.value.point.key.removeprefix("rule.")


def test_the_booklets_swerve_is_a_thirty_degree_bend_at_difficulty_three():
    assert said(car_wars.swerve(30))["difficulty"] == {"difficulty": 3}


def test_each_fifteen_degrees_of_bend_is_one_difficulty():
    bends = [said(car_wars.bend(angle))["difficulty"]["difficulty"] for angle in range(15, 91, 15)]
    assert bends == [1, 2, 3, 4, 5, 6]


def test_ram_dice_follow_the_movement_table():
    rams = [tuple(next(car_wars.ram(speed)).values.values()) for speed in range(5, 106, 5)]
    assert rams == [(1, -4), (1, -2), (1, -1), *[(1, 0)] * 3, *((n, 0) for n in range(2, 17))]


def test_a_slow_ram_never_heals():
    assert said(car_wars.ram(5, lambda count: [1] * count))["ram_damage"] == {"damage": 0}


@given(st.sampled_from(range(10, 46, 5)))
def test_heavy_duty_brakes_are_worth_five_miles_an_hour(loss):
    assert said(car_wars.brake(loss + 5, heavy_duty=True)) == said(car_wars.brake(loss))


@given(speeds, handlings)
def test_more_speed_or_worse_handling_never_makes_control_easier(speed, handling):
    # "." sorts before the digits, and "X" after them.
    least = car_wars.least_roll(speed, handling)
    assert (
        car_wars.least_roll(speed, handling + 1)
        <= least
        <= car_wars.least_roll(speed + 5, handling)
    )


@given(st.sampled_from(range(165, 400, 5)), st.integers(-5, 6))
def test_the_control_table_goes_on_as_it_ends(speed, handling):
    assert car_wars.least_roll(speed + 30, handling) == car_wars.least_roll(speed, handling - 1)
    slow, fast = (
        said(car_wars.crash_modifier(3, s, 0))["crash_modifier"] for s in (speed, speed + 30)
    )
    assert fast["modifier"] == slow["modifier"] + 1


def test_a_surviving_force_of_786_is_700():
    assert said(seris.survivors(786)) == {"strength": {"strength": 700}}


def test_three_garrisons_of_750_leave_2750_of_a_capacity_of_5000():
    garrisons = {"capacity": 5000, "sectors": 3, "each": 750}
    assert said(seris.spare_capacity(**garrisons)) == {
        "spare": {"spare": 2750},
        "new_force": {"most": 2750},
    }
    assert said(seris.deploy(2750, **garrisons))["spare"] == {"spare": 0}
    assert broken(seris.deploy(2751, **garrisons)) == "capacity"


def test_three_garrisons_of_750_may_be_bolstered_by_2750_between_them():
    garrisons = {"capacity": 5000, "sectors": 3, "each": 750}
    assert said(seris.bolster(2750, **garrisons)) == {"bolstered": {}, "spare": {"spare": 0}}
    assert broken(seris.bolster(2751, **garrisons)) == "capacity"
    assert broken(seris.bolster(2750, present=750, **garrisons)) == "most_force"


def test_a_transport_repaired_from_180_to_230_keeps_its_capacity_until_400():
    partly = said(seris.repair(hit_points=180, target=230, stat_line=400))
    assert partly == {
        "cost": {"cost": 50},
        "mended": {"hit_points": 230},
        "line_kept": {"line": 400},
    }
    assert "line_back" in said(seris.repair(hit_points=230, target=400, stat_line=400))


@given(st.integers(0, 9999))
def test_survivors_lose_less_than_a_hundred_or_are_removed(points):
    [(fate, values)] = said(seris.survivors(points)).items()
    assert values["strength"] in range(0, points + 1, 100)[-1:]
    assert (fate == "removed") == (points < 500)


@given(st.lists(st.tuples(st.integers(1, 60), st.integers(1, 9)), min_size=2, max_size=4))
def test_a_space_battle_shares_out_all_damage_and_scales_down_only_the_outgunned(fleets):
    slots = {}
    for number, (offense, ships) in enumerate(fleets, 1):
        slots |= {f"offense_{number}": offense, f"ships_{number}": ships}
    points = [p.values for p in seris.space_battle(roll=lambda count: [4] * count, **slots)]
    strongest = max(offense for offense, _ in fleets)
    for (offense, ships), scored, shared in zip(fleets, points[1::3], points[2::3], strict=True):
        assert (scored["damage"] == 40 * offense) == (offense == strongest)
        assert shared["ships"] == sum(count for _, count in fleets) - ships
        assert shared["each"] * shared["ships"] + shared["rest"] == scored["damage"]


def test_a_ship_of_mass_100_and_power_10_costs_500():
    assert said(savasku.ship_cost(100, 10)) == {"cost": {"cost": 500}}


def test_a_ship_of_power_6_carries_two_dronepods():
    assert said(savasku.dronepods(6)) == {"pods": {"most": 2}}


def test_a_ship_of_mass_100_splits_into_a_mother_and_five_babies():
    family = {"mass_1": 50, "power_1": 5, "count_2": 5, "mass_2": 10, "power_2": 1}
    assert "split" in said(savasku.split(100, 10, **family))


@given(st.integers(1, 9), st.integers(1, 99), st.integers(0, 9))
def test_a_split_is_legal_only_if_nothing_is_gained_or_lost(count, mass, power):
    fragments = {"count_1": count, "mass_1": mass, "power_1": power}
    assert "split" in said(savasku.split(count * mass, count * power, **fragments))
    assert broken(savasku.split(count * mass + 1, count * power, **fragments)) == "split_mass"
    assert broken(savasku.split(count * mass, count * power + 1, **fragments)) == "split_power"


@given(st.lists(st.integers(1, 6), min_size=1, max_size=20))
def test_each_six_heals_a_point(faces):
    ruling = said(savasku.regeneration(len(faces), roll=lambda count: faces[:count]))
    assert ruling["healed"] == {"points": faces.count(6)}


def test_a_fleet_may_have_more_small_ships_than_its_ratio_needs():
    assert "fleet" in said(savasku.starting_fleet(4, 2, 1))
    assert "fleet_with_extras" in said(savasku.starting_fleet(5, 2, 1))
