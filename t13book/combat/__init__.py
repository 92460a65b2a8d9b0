"""Attacks, defences, Wounds and their treatment, as one state machine."""

from t13book.combat.attacks import begin_attack, end_round
from t13book.combat.bouts import attack, defend, holding, set_table, stand_in
from t13book.combat.coach import advise
from t13book.combat.combatant import Combatant, Wall
from t13book.combat.emotions import express
from t13book.combat.gnarled import begin_gnarl
from t13book.combat.healing import treat
from t13book.combat.lowering import lower_with_chi
from t13book.combat.play import Combat
from t13book.combat.recovery import healing_time, time_passes
from t13book.combat.regrowth import buy_back
from t13book.combat.resources import replenish
from t13book.combat.shifting import discard_wounds, move_wound, pass_wounds
from t13book.combat.strike import Attack
from t13book.combat.summoning import summon, summon_by
from t13book.combat.table import Table
from t13book.combat.tolls import take_toll
from t13book.combat.trauma import distress, roll_shock
from t13book.combat.treatments import Treatment, plan
from t13book.core.decisions import Move

__all__ = [
    "Attack",
    "Combat",
    "Combatant",
    "Move",
    "Table",
    "Treatment",
    "Wall",
    "advise",
    "attack",
    "begin_attack",
    "begin_gnarl",
    "buy_back",
    "defend",
    "discard_wounds",
    "distress",
    "end_round",
    "express",
    "healing_time",
    "holding",
    "lower_with_chi",
    "move_wound",
    "pass_wounds",
    "plan",
    "replenish",
    "roll_shock",
    "set_table",
    "stand_in",
    "summon",
    "summon_by",
    "take_toll",
    "time_passes",
    "treat",
]
