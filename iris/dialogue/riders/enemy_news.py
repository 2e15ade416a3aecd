"""What enemy ships did, and what to do with their cards."""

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
        case told.EnemyArrived(enemy, stages):
            _arrived(script, enemy, stages)
            if enemy.shield and state.sky.environment is not Environment.SOLAR_STORM:
                script.remind("shield")
            script.pause(2 * HANDS)
        case told.EnemyMoved(color, zone, move):
            script.say(f"move.{move}", color=color, zone=zone)
            script.pause(HANDS / 2)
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


def _arrived(script: Script, enemy: EnemyCard, stages: int) -> None:
    key, cue = ("enemy.boss", Cue.ALARM) if enemy.boss else ("enemy.arrived", None)
    script.say(key, cue=cue, boss=enemy.boss, color=enemy.color, card=describe_card(script, enemy))
    if stages > 1:
        script.say("enemy.stages", stages=stages)
    script.remind("enemy_card")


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
