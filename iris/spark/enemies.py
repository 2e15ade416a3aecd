"""Enemy ships, from their arrival to their departure."""

import math
from dataclasses import replace

from iris.spark import events
from iris.spark.effects import EnemyShip
from iris.spark.events import Move
from iris.spark.play import Play
from iris.spark.record import enemy_card
from iris.spark.rolls import pick
from iris.spark.ship import ACROSS, ZONES, Environment, Zone
from iris.spark.state import Departure, Enemy, Fate, Incoming, State

MOST_SALVAGE = 3
_KILLS = (Fate.NEUTRALIZED, Fate.WRECKED)


def send(play: Play, card: EnemyShip, boss: str | None = None) -> None:
    """The ship arrives in the coming enemy phase, or after due warning if it has a shield."""
    delay = play.rules.enemies.shield_warning if card.shield else 0
    fleet = play.state.fleet
    incoming = Incoming(card, play.state.turn + delay, boss)
    warned = any(other.card.shield and other.due == incoming.due for other in fleet.incoming)
    play.set_fleet(replace(fleet, incoming=(*fleet.incoming, incoming)))
    if delay and not warned:
        play.tell(events.ShieldForecast(delay))


def has_come(state: State, boss: str) -> bool:
    fleet = state.fleet
    here = [enemy.boss for enemy in fleet.enemies] + [ship.boss for ship in fleet.incoming]
    return boss in here or boss in fleet.defeated


def free_colors(state: State) -> list[str]:
    """A colour rests for a turn, so that a late report cannot neutralize the wrong ship."""
    taken = {enemy.color for enemy in state.fleet.enemies}
    taken.update(c for c, left in state.fleet.departed.items() if state.turn - left.turn <= 1)
    return [color for color in state.setup.rules.colors if color not in taken]


def admit_arrivals(play: Play) -> None:
    for incoming in sorted(play.state.fleet.incoming, key=lambda incoming: not incoming.boss):
        if incoming.due > play.state.turn or not (colors := free_colors(play.state)):
            continue
        color = min(colors, key=lambda color: play.roll(f"color/{color}"))
        enemy = Enemy(color, Zone.APPROACH, incoming.card, incoming.boss)
        fleet = play.state.fleet
        waiting = list(fleet.incoming)
        waiting.remove(incoming)
        play.set_fleet(replace(fleet, enemies=(*fleet.enemies, enemy), incoming=tuple(waiting)))
        play.tell(events.EnemyArrived(enemy_card(play.state, enemy), _stages(play, enemy)))


def move_enemies(play: Play) -> None:
    for enemy in play.state.fleet.enemies:
        if enemy.zone is Zone.APPROACH:
            side = enemy.card.side or pick(tuple(ZONES), play.roll(f"side/{enemy.color}"))
            move(play, enemy, ZONES[side], Move.CLOSED_IN)
        elif play.chance(play.rules.enemies.switch, f"switch/{enemy.color}"):
            move(play, enemy, ACROSS[enemy.zone], Move.SWITCHED)


def move(play: Play, enemy: Enemy, zone: Zone, how: Move) -> None:
    _swap(play, replace(enemy, zone=zone))
    in_fog = play.state.sky.environment is Environment.MICROPARTICLE_FOG
    rapid_fire = how is not Move.CORRECTED and not in_fog
    play.tell(events.EnemyMoved(enemy.color, zone, how, rapid_fire))


def neutralize(play: Play, enemy: Enemy) -> None:
    stage, stages = enemy.stage + 1, _stages(play, enemy)
    if not enemy.boss or stage == stages:
        depart(play, enemy, Fate.NEUTRALIZED)
        return
    script = play.mission.bosses[enemy.boss].stages[stage]
    rearmed = replace(enemy, card=script.card, stage=stage)
    _swap(play, rearmed)
    salvage = _salvage(play, enemy, Fate.NEUTRALIZED)
    play.tell(events.BossRearmed(enemy_card(play.state, rearmed), stage + 1, stages, salvage))
    play.say(script.say)


def depart(play: Play, enemy: Enemy, fate: Fate) -> None:
    fleet = play.state.fleet
    play.set_fleet(
        replace(
            fleet,
            enemies=tuple(other for other in fleet.enemies if other.color != enemy.color),
            departed=fleet.departed | {enemy.color: Departure(enemy, play.state.turn, fate)},
            kills=fleet.kills + (fate in _KILLS),
            defeated=(*fleet.defeated, enemy.boss) if enemy.boss else fleet.defeated,
        )
    )
    boss = play.mission.bosses[enemy.boss] if enemy.boss else None
    salvage = _salvage(play, enemy, fate)
    play.tell(events.EnemyLeft(enemy.color, fate, salvage, boss.name if boss else None))
    if boss:
        play.say(boss.defeated)


def put_back(play: Play, color: str) -> None:
    fleet = play.state.fleet
    enemy, fate = fleet.departed[color].enemy, fleet.departed[color].fate
    play.set_fleet(
        replace(
            fleet,
            enemies=(*fleet.enemies, enemy),
            departed={other: left for other, left in fleet.departed.items() if other != color},
            kills=fleet.kills - (fate in _KILLS),
            defeated=tuple(boss for boss in fleet.defeated if boss != enemy.boss),
        )
    )
    play.tell(events.EnemyReturned(enemy_card(play.state, enemy), _salvage(play, enemy, fate)))


def drive_off(play: Play, count: int) -> None:
    ordinary = [enemy for enemy in play.state.fleet.enemies if not enemy.boss]
    ordinary.sort(key=lambda enemy: (-enemy.card.power, -enemy.card.armor))
    for enemy in ordinary[:count]:
        depart(play, enemy, Fate.DRIVEN_OFF)


def _swap(play: Play, enemy: Enemy) -> None:
    fleet = play.state.fleet
    enemies = tuple(enemy if other.color == enemy.color else other for other in fleet.enemies)
    play.set_fleet(replace(fleet, enemies=enemies))


def _stages(play: Play, enemy: Enemy) -> int:
    return len(play.mission.bosses[enemy.boss].stages) if enemy.boss else 1


def _salvage(play: Play, enemy: Enemy, fate: Fate) -> int:
    strength = enemy.card.power + enemy.card.armor
    components = math.ceil(strength / play.rules.enemies.strength_per_component)
    return min(components, MOST_SALVAGE) if fate in _KILLS else 0
