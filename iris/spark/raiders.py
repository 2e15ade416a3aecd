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

_POWER_SHARE = {Style.FIGHTERS: 0.6, Style.MIXED: 0.47, Style.HULKS: 0.4}
_WORTH_SENDING = (2, 3, 4, 5)  # points
# A few strong ships take less announcing than many weak ones.
_ONE_SHIP = 7  # points at most
_TWO_SHIPS = 11  # points at least
_STRONGEST = MAX_POWER + MAX_ARMOR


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
    slots = len(free_colors(state)) - len(state.fleet.incoming)
    strengths: tuple[int, ...] = ()
    if slots > 0 and points >= pick(_WORTH_SENDING, play.roll("raid/wait")):
        whole = int(points)
        pair = (whole - whole // 2, whole // 2)[:slots]
        strengths = pair if whole >= _TWO_SHIPS else (min(whole, _ONE_SHIP),)
    play.set_fleet(replace(state.fleet, raid_points=points - sum(strengths)))
    for index, strength in enumerate(strengths):
        send(play, _raider(play, strength, index))


def _raider(play: Play, strength: int, index: int) -> EnemyShip:
    raiders = play.mission.raiders
    share = strength * _POWER_SHARE[raiders.style] + play.roll(f"raid/power/{index}")
    power = min(max(int(share), 1), MAX_POWER)
    laser = play.chance(raiders.lasers, f"raid/laser/{index}")
    return EnemyShip(power=power, armor=min(strength - power, MAX_ARMOR), laser=laser)
