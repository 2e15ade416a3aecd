"""The steady stream of ordinary enemies, which is what sets a mission's difficulty.

Threat builds up each turn and is spent on ships, a point for each power and each armor. So a
little more threat makes a mission a little harder, and no game is spared or swamped by luck.
"""

from dataclasses import replace

from iris.spark.effects import EnemyShip
from iris.spark.enemies import free_colors, send
from iris.spark.mission import Style
from iris.spark.play import Play
from iris.spark.record import remaining, speed_of
from iris.spark.rolls import pick
from iris.spark.ship import MAX_ARMOR, MAX_POWER, MIN_RIDERS
from iris.spark.state import Setup

_POWER_SHARE = {Style.FIGHTERS: 0.52, Style.MIXED: 0.42, Style.HULKS: 0.33}
_STRONGEST = MAX_POWER + MAX_ARMOR
# The points that are worth a first and a second ship. A few strong ships take less announcing
# than many weak ones.
_WORTH_SENDING = ((2, 3, 4, 5), (4, 5, 6))
_SMALL_SHIP, _LARGE_SHIP = 4, 6  # points; the usual ship is a turn's threat, kept between these
_SIZES = (0.65, 0.85, 1.0, 1.15, 1.3)  # of the usual ship, so that they differ


def threat_of(setup: Setup) -> float:
    raiders, column = setup.mission.raiders, setup.riders - MIN_RIDERS
    if tuned := raiders.tuned.get(setup.difficulty):
        return tuned[column]
    return raiders.threat * setup.rules.enemies.threat[setup.difficulty][column]


def send_raiders(play: Play) -> None:
    state = play.state
    gain = threat_of(state.setup) * state.fleet.raid_percent / 100
    if not gain or remaining(state) <= speed_of(state):
        return  # they would come too late to fire
    points = min(state.fleet.raid_points + gain, 2 * _STRONGEST)
    if state.turn == 1:
        points += play.roll("raid/start")  # or every game would round its threat alike
    slots = max(len(free_colors(state)) - len(state.fleet.incoming), 0)
    usual = max(min(gain, _LARGE_SHIP), _SMALL_SHIP, points / len(_WORTH_SENDING))
    for index, worth_sending in enumerate(_WORTH_SENDING[:slots]):
        if points < pick(worth_sending, play.roll(f"raid/wait/{index}")):
            break
        size = usual * pick(_SIZES, play.roll(f"raid/size/{index}"))
        strength = min(int(points), round(size), _STRONGEST)
        points -= strength
        send(play, _raider(play, strength, index))
    play.set_fleet(replace(play.state.fleet, raid_points=points))


def _raider(play: Play, strength: int, index: int) -> EnemyShip:
    raiders = play.mission.raiders
    power = round(strength * _POWER_SHARE[raiders.style] + 2 * play.roll(f"raid/power/{index}") - 1)
    power = min(max(power, strength - MAX_ARMOR, 1), MAX_POWER, strength)
    laser = play.chance(raiders.lasers, f"raid/laser/{index}")
    return EnemyShip(power=power, armor=strength - power, laser=laser)
