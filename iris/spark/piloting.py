"""The one piloting action of a turn."""

from dataclasses import replace

from iris.spark import enemies, events
from iris.spark.events import Move
from iris.spark.play import Play
from iris.spark.record import alongside, dodgeable, enemy_of, speed_of
from iris.spark.ship import ACROSS
from iris.spark.state import Enemy, Fate, Maneuver, Piloting


def pilot_for_speed(play: Play, level: int) -> None:
    _withdraw(play)
    rules = play.rules.piloting
    # In tens, so that distances stay quick to say.
    boost = round(speed_of(play.state) * rules.boost_per_level * level // 100, -1)
    outrun = []
    if play.chance(rules.outrun_per_level * level, "outrun"):
        ordinary = [enemy for enemy in play.state.fleet.enemies if not enemy.boss]
        outrun = _draw(play, ordinary, 1)
    _record(play, Piloting(Maneuver.SPEED, level, boost, tuple(outrun)))
    for enemy in outrun:
        enemies.depart(play, enemy, Fate.OUTRUN)


def pilot_offensively(play: Play, level: int) -> None:
    _withdraw(play)
    rules = play.rules.piloting
    destroy = min(rules.destroy_per_level * level, rules.destroy_at_most)
    targets = _draw(play, alongside(play.state), level)
    rolls = {enemy.color: play.roll(f"offensive/{enemy.color}") * 100 for enemy in targets}
    # A spent action always does something.
    affected = [e for e in targets if rolls[e.color] < destroy + rules.switch] or targets[:1]
    _record(play, Piloting(Maneuver.OFFENSIVE, level, affected=tuple(affected)))
    for enemy in affected:
        if rolls[enemy.color] < destroy and not enemy.boss:
            enemies.depart(play, enemy, Fate.WRECKED)
        else:
            enemies.move(play, enemy, ACROSS[enemy.zone], Move.FORCED)


def _draw(play: Play, ships: list[Enemy], count: int) -> list[Enemy]:
    # Each ship has a roll of its own, so neutralizing one first does not reshuffle the rest.
    return sorted(ships, key=lambda enemy: play.roll(f"piloting/{enemy.color}"))[:count]


def _record(play: Play, piloting: Piloting) -> None:
    play.set_this_turn(replace(play.state.this_turn, piloting=piloting))
    impacts = dodgeable(play.state)
    dodged = sum(min(count, piloting.level) for count in impacts)
    play.tell(
        events.Piloted(
            piloting.maneuver,
            piloting.level,
            piloting.boost,
            len(piloting.affected),
            dodged,
            sum(impacts) - dodged,
        )
    )


def _withdraw(play: Play) -> None:
    """Take back what an earlier report did, leaving alone what the crew has done since."""
    if not (first := play.state.this_turn.piloting):
        return
    play.set_this_turn(replace(play.state.this_turn, piloting=None))
    play.tell(events.PilotingWithdrawn(first.maneuver, first.level))
    for before in first.affected:
        if enemy := enemy_of(play.state, before.color):
            if enemy.zone is not before.zone:
                enemies.move(play, enemy, before.zone, Move.CORRECTED)
        elif play.state.fleet.departed[before.color].fate in (Fate.WRECKED, Fate.OUTRUN):
            enemies.put_back(play, before.color)
