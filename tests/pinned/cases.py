"""The cases. Each returns its figures, which are pinned, and its steps, which are not."""

import hashlib
import random
import re
from dataclasses import replace
from pathlib import Path

import t13book as t13
from t13book.character import hitches, rolling
from t13book.character.uses import claims
from t13book.character.uses.uses import Kind, Use, together
from t13book.combat import Attack, begin_attack, begin_gnarl, end_round, set_table
from t13book.ordeal import Ordeal, Setup, referee
from tests.pinned.people import FACETS, HITCHES, someone
from tests.pinned.player import Player

PINNED = Path(__file__).with_name("figures.txt")
SOURCES = ["Knack", "Sword", "Sword"]


def short(figures):
    return hashlib.blake2b(repr(figures).encode(), digest_size=3).hexdigest()


def condition(sheet):
    """Give the Chi, Stress and Wounds in full, and a digest of all else that play changes."""
    held = sheet.character
    rest = (
        (held.yin, held.yang, held.twists, sorted(held.sway.items()), len(held.enhanced)),
        sorted((die.die, die.stress, die.strains, die.shocks) for die in held.stress),
        sorted(map(str, held.used.values())),
        sorted((name, coast.rolls, coast.reserve) for name, coast in held.coasting.items()),
        [(str(wound.state), wound.struck, wound.resists) for wound in held.wounds],
        [(owned.chi, owned.burnt) for owned in held.descendants],
    )
    wounds = ",".join(f"{int(wound.level)}:{wound.pips}" for wound in held.wounds)
    stress = sum(die.stress for die in held.stress)
    return f"c{held.chi}s{stress}[{wounds}]{short(rest)}"


def table_figures(table):
    strikes = [*table.strikes, *filter(None, [table.strike])]
    hits = [
        (sum(hit.pips for hit in strike.opening) - strike.costs, strike.shift, str(strike.stakes))
        for strike in strikes
    ]
    seats = [
        (sorted(map(str, seat.pool)), sorted(seat.rt.items()), seat.grt, str(seat.wall))
        for seat in table.combatants.values()
    ]
    places = [(player.stage, player.progress) for player in getattr(table, "players", {}).values()]
    sheets = " ".join(condition(seat.sheet) for seat in table.combatants.values())
    return f"{[hit[0] for hit in hits]} {places or ''} {sheets} {short((hits, seats))}"


def figures_case(seed):
    sheet = someone(random.Random(seed), "Ann")
    rows = [
        (int(source.boon), source.draw, source.play, source.passive, int(source.rt), source.grt)
        for source in map(sheet.annex, ("Knack", "Sword", "Mail"))
    ]
    steps = []
    for name in HITCHES:
        change = hitches.trigger(sheet, name)
        sheet, steps = change.sheet, [*steps, *change.steps]
    limits = [int(sheet.max_twists), int(sheet.proficiency_slots), len(sheet.proficiencies)]
    return f"{rows} {limits} {condition(sheet)}", steps


def _claims(sheet, used, kind, company, tested, seed):
    """Pick claims by name, at most one of those that cannot go together."""
    sources = together(*map(sheet.annex, used))
    ready = claims.offered(Use(sheet, sources, kind, company, "bob", t13.Facet(tested)))
    picked = {}
    for claim in sorted(ready.values(), key=lambda claim: claim.name):
        wanted = random.Random(f"{seed} {claim.name}").random() < 0.4
        if wanted:
            picked.setdefault(claim.group or claim.name, claim.name)
    return list(picked.values())


def roll_case(seed):
    pick = random.Random(seed)
    sheet, company = someone(pick, "Ann"), {"bob": someone(pick, "Bob")}
    used, tested = [pick.choice(SOURCES)], pick.choice(FACETS)
    attempt, kind, choices = pick.choice(
        [
            *[(rolling.attempt, Kind.DICE, {"tested": tested})] * 3,
            (rolling.attempt, Kind.DICE, {"tested": tested, "descendant": "Mail"}),
            (rolling.attempt, Kind.DICE, {"tested": tested, "average": True}),
            *[(rolling.attempt_cards, Kind.CARDS, {"tested": tested})] * 2,
            (rolling.attempt_contest, Kind.CONTEST, {"rivals": [t13.entrant("Cy", 26)]}),
            (rolling.attempt_value, Kind.VALUE, {"opposed": tested}),
        ]
    )
    if "descendant" in choices:
        used.append(choices["descendant"])
    figures, steps = [], []
    for _ in range(2):
        claimed = _claims(sheet, used, kind, company, tested, seed)
        shared = {"company": company, "target": "bob", "situations": claimed}
        try:
            rolled = attempt(sheet, used[0], pick.choice([8, 20, 60]), **shared, **choices)
            rolled = rolled.roll(seed=seed)
        except t13.T13Error as error:
            figures.append("refused")
            steps.append(error)
            break
        sheet, company, outcome = rolled.sheet, company | rolled.company, rolled.outcome
        levels = f"+{outcome.success_levels}-{outcome.failure_levels}*{outcome.multiples}"
        figures.append(f"{outcome.score}/{outcome.target}={outcome.result.grade}{levels}")
        steps += rolled.steps
    return " ".join([*figures, condition(sheet), condition(company["bob"])]), steps


def _attack(table, pick):
    attacker, target, third = pick.sample(list(table.combatants), 3)
    attack = Attack(attacker, target, pick.choice(SOURCES), metres=pick.choice([0, 0, 30]))
    if pick.random() < 0.25:
        attack = replace(attack, others=(third,))
    if pick.random() < 0.15:
        attack = replace(attack, facet="Awe", mode="psych", positive=pick.random() < 0.5)
    return attack


def _accepted(table, attack, seed):
    """Find by trial some of the claims that an attack may make, as `claims` takes their names."""
    sheet = table.who(attack.attacker).sheet
    names = _claims(sheet, [attack.source], Kind.DICE, {}, "Key", seed)
    for name in names:
        try:
            begin_attack(table, replace(attack, claims=(name,)))
        except t13.T13Error:
            continue
        yield name


def _openings(table, pick, seed):
    """Begin an attack or, now and then, the attack of a Gnarl."""
    if pick.random() < 0.2:
        name, hitch = pick.choice(list(table.combatants)), pick.choice(HITCHES)
        gnarl = pick.choice(["Awe", "Fury", "Jeer", "Miasma", "Sin"])
        sheet = table.who(name).sheet
        waiting = [
            held.but(pending=(t13.Facet(gnarl),)) if held.name == hitch else held
            for held in sheet.character.hitches
        ]
        table = table.having(name, sheet=sheet.showing(sheet.character.but(hitches=tuple(waiting))))
        return begin_gnarl(table, name, hitch, gnarl)
    attack = _attack(table, pick)
    return begin_attack(table, replace(attack, claims=tuple(_accepted(table, attack, seed))))


def attack_case(seed):
    pick, player = random.Random(seed), Player(seed, table_figures)
    sheets = [someone(pick, name) for name in ("Ann", "Bob", "Cy")]
    table = set_table(sheets, pick.choice(["low", "medium", "high"]), seed=seed)
    totals, steps = [], []
    for _ in range(2):
        try:
            state, opening = _openings(table, pick, seed)
        except t13.T13Error as error:
            steps.append(error)
            continue
        state, played = state.play_out(player)
        table = state.board
        steps += (*opening, *played)
        totals.append(re.match(r"\[.*?]", table_figures(table))[0])
    state, ending = end_round(table)
    state, played = state.play_out(player)
    return " ".join([*totals, table_figures(state.board)[4:]]), [*steps, *ending, *played]


def ordeal_setup(pick):
    entrants = [
        {"sheet": someone(pick, name), "side": side, "levels": pick.choice([0, 0, 1, 2, -1])}
        for name, side in (("Ann", "Reds"), ("Bob", "Blues"), ("Cy", "Reds"))
    ]
    fields = {"entrants": entrants, "stakes": pick.choice(["Low", "Medium"]), "rounds": 2}
    if pick.random() < 0.5:
        stage = {"difficulty": 25, "obstacles": [{"name": "Door", "difficulty": 14}]}
        return Setup.of(fields | {"goal": "race", "stages": [stage] * 3})
    return Setup.of(fields | {"space": pick.choice(["theatre", "measured"]), "distance": 2})


def ordeal_moves(seed, most=70):
    """Yield each state of an Ordeal with the steps that led to it."""
    pick, player = random.Random(seed), Player(seed, table_figures)
    state, steps = Ordeal.deal(ordeal_setup(pick), seed=seed)
    for _ in range(most):
        yield state, steps
        if state.decision is None:
            return
        if state.decision.topic == "moment" and pick.random() < 0.2:
            state, steps = referee.trigger_hitch(state, state.decision.who, pick.choice(HITCHES))
        else:
            state, steps = state.apply(player(state))


def ordeal_case(seed):
    moments, told = [], []
    for state, steps in ordeal_moves(seed):
        told += steps
        if state.decision and state.decision.topic == "moment":
            moments.append(table_figures(state.board))
    return f"{table_figures(state.board)} {short(moments)}", told


CASES = {
    "figures": (figures_case, 100),
    "test": (roll_case, 400),
    "attack": (attack_case, 250),
    "ordeal": (ordeal_case, 100),
}


def played(kind):
    case, count = CASES[kind]
    return {f"{kind} {seed}": " ".join(case(seed)[0].split()) for seed in range(count)}


def differences(kind):
    pinned = dict(line.split(": ", 1) for line in PINNED.read_text("utf-8").splitlines())
    return [
        f"{name}\n  was {pinned.get(name)}\n  now {now}"
        for name, now in played(kind).items()
        if pinned.get(name) != now
    ]
