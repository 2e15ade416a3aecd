"""What enemy ships did, and what to do with their cards."""

from collections.abc import Sequence
from dataclasses import replace

from iris.dialogue.riders.script import HANDS, Script
from iris.spark import events as told
from iris.spark.board import EnemyCard
from iris.spark.ship import Environment
from iris.spark.state import Fate, State
from iris.voice.speech import Cue


def tell(script: Script, event: told.Event, state: State) -> None:
    match event:
        case told.ShieldForecast(turns):
            script.say("enemy.shield_forecast", turns=turns)
            script.remind("shield_forecast")
        case told.Ceasefire(begins):
            script.say("enemy.ceasefire" if begins else "enemy.silent")
        case told.EnemyLeft(color, fate, components, boss):
            _left(script, color, fate, boss)
            salvage(script, components)
        case told.BossRearmed(enemy, stage, stages, components):
            script.say("enemy.rearmed", boss=enemy.boss, stage=stage, stages=stages)
            script.say("enemy.reset_card", color=enemy.color, card=describe_card(script, enemy))
            script.pause(2 * HANDS)
            salvage(script, components)
        case told.EnemyReturned(enemy, components):
            put_back(script, enemy)
            give_back(script, components)


def likeness(event: told.Event) -> told.Event | None:
    """What a ship did, less its color. Ships that do the same share a sentence."""
    match event:
        case told.EnemyArrived(enemy):
            return replace(event, enemy=replace(enemy, color=""))
        case told.EnemyMoved():
            return replace(event, color="")
    return None


def tell_ships(script: Script, alike: Sequence[told.Event], state: State) -> None:
    """Arrivals, or moves, that have one likeness."""
    together = "_together" if len(alike) > 1 else ""
    match alike[0]:
        case told.EnemyMoved(_, zone, move):
            colors = [each.color for each in alike if isinstance(each, told.EnemyMoved)]
            script.say(f"move.{move}{together}", colors=colors, zone=zone)
            script.pause(len(alike) * HANDS / 2)
        case told.EnemyArrived(enemy, stages):
            colors = [each.enemy.color for each in alike if isinstance(each, told.EnemyArrived)]
            key, cue = ("boss", Cue.ALARM) if enemy.boss else (f"arrived{together}", None)
            card = describe_card(script, enemy)
            script.say(f"enemy.{key}", cue=cue, boss=enemy.boss, colors=colors, card=card)
            if stages > 1:
                script.say("enemy.stages", stages=stages)
            script.remind("enemy_card")
            if enemy.shield and state.sky.environment is not Environment.SOLAR_STORM:
                script.remind("shield")
            script.pause(len(alike) * 2 * HANDS)


def _left(script: Script, color: str, fate: Fate, boss: str | None) -> None:
    if fate is not Fate.NEUTRALIZED:  # which she has just read back
        script.say(f"fate.{fate}", color=color)
    if boss:
        script.say("enemy.boss_beaten", boss=boss)
    if fate is Fate.NEUTRALIZED:
        script.remind("remove_card")


def describe_card(script: Script, enemy: EnemyCard) -> str:
    part = script.phrases.part
    gear = [part(f"card.{item}") for item in ("shield", "laser") if getattr(enemy, item)]
    return part(
        "card.equipped" if gear else "card.plain",
        power=part("card.power", power=enemy.power),
        armor=part("card.armor" if enemy.armor else "card.no_armor", armor=enemy.armor),
        gear=gear,
    )


def salvage(script: Script, components: int) -> None:
    if components:
        script.say("enemy.salvage", count=components)
        if script.is_first("salvage"):
            script.flourish("enemy.nexus_limit")
        script.pause(HANDS)


def put_back(script: Script, enemy: EnemyCard) -> None:
    card = describe_card(script, enemy)
    script.say("enemy.put_back", color=enemy.color, zone=enemy.zone, card=card)
    script.pause(HANDS)


def give_back(script: Script, components: int) -> None:
    if components > 0:
        script.say("enemy.give_back", count=components)
