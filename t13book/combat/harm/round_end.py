"""The end of a Round, when the Wounds that are left are applied."""

from collections.abc import Callable
from typing import Any

from t13book.character import Sheet
from t13book.character.change import Change
from t13book.character.model.condition import worst
from t13book.combat.state.play import Play, task
from t13book.combat.wounds import dying, permanent_losses
from t13book.combat.wounds.patient import Patient
from t13book.core.decisions import Option
from t13book.core.words import counted, listed
from t13book.rules.dice import Dice
from t13book.rules.wounds import WoundLevel, WoundState


@task
def apply_wounds(run: Play[Any], name: str) -> None:
    """Apply one combatant's Wounds, and those of their Descendants, as a Round ends."""
    if run.who(name).assaulted:
        run.put(name, assaulted=())
    if run.who(name).sheet.wounds:
        for step in (buy_off_distracts, pay_for_flesh, settle_wounds):
            run.then(step, name)


def _pending(run: Play[Any], name: str, level: WoundLevel) -> list[int]:
    patient = Patient(run.who(name).sheet)
    bearers = dict.fromkeys(["", *map(patient.bearer, patient.sheet.wounds)])
    return [place for bearer in bearers for place in patient.biting(level, bearer)]


@task
def buy_off_distracts(run: Play[Any], name: str) -> None:
    places = _pending(run, name, WoundLevel.DISTRACT)
    if not places:
        return
    price = WoundLevel.DISTRACT.limit_pips
    prompt = f"Discard cards to buy off {counted(len(places), 'Distract')}, at {price} Pips each."
    paid = run.take(name, "buy off", prompt, 0, len(places))
    if not paid:
        return
    run.discard(paid)
    gone = places[: sum(card.face for card in paid) // price]
    with run.patient(name) as patient:
        for place in sorted(gone, reverse=True):
            del patient[place]
        text = f"{name} discards {listed(paid)}, which buys off {counted(len(gone), 'Distract')}."
        patient.say(text, "Distract")


@task
def pay_for_flesh(run: Play[Any], name: str) -> None:
    """Settle one Flesh Wound, and come back for the next."""
    pool = run.who(name).pool
    with run.patient(name) as patient:
        pending = _pending(run, name, WoundLevel.FLESH)
        place = next((n for n in pending if pool or patient.raisable(n)), None)
        if place is None:
            return
        wound, alone = patient[place], not patient.raisable(place)
        options = [
            Option("card", "Lose a random Pool card", "" if pool else "The Pool is empty."),
            Option("worsen", "Make another Wound worse", "There is no other." if alone else ""),
        ]
        whose = patient.bearer(wound) or name
        if run.choose(name, "pay flesh", f"What does {wound} cost {whose}?", options) == "worsen":
            patient.aggravated_by_flesh(place)
        else:
            lost = run.roll(name, Dice(1, len(pool)), "to pick a Pool card") - 1
            run.discard([pool[lost]])
            run.put(name, pool=pool[:lost] + pool[lost + 1 :])
            del patient[place]
            patient.say(f"{wound} costs {name} a random card, {pool[lost]}, and is gone.", "Flesh")
    run.then(pay_for_flesh, name)


@task
def settle_wounds(run: Play[Any], name: str) -> None:
    with run.patient(name) as patient:
        settle(patient)
    if worst(patient.sheet.wounds) >= WoundLevel.CARNAGE:
        run.then(face_death, name)


@task
def face_death(run: Play[Any], name: str) -> None:
    """Ask someone at death's door what they do, if they can pay for a way out."""
    sheet = run.who(name).sheet
    if not dying.is_dead(sheet) or (dying.why_not_negate(sheet) and dying.why_not_dodge(sheet)):
        return
    chi = dying.negation_price(sheet)
    options = [
        Option("struggle", "Struggle on"),
        Option("negate", f"Negate it, for {chi} Chi", dying.why_not_negate(sheet)),
        Option("side-step", "Side-step the last Wound, for 1 Yarn", dying.why_not_dodge(sheet)),
        Option("die", "Die"),
    ]
    chosen = run.choose(name, "death", f"Death is near for {name}. What do they do?", options)
    ways: dict[str, Callable[[Sheet], Change]] = {
        "negate": dying.negate,
        "side-step": dying.dodge,
        "die": dying.die,
    }
    if chosen in ways:
        run.change(name, ways[chosen](sheet))


def settle(patient: Patient) -> None:
    """Take the slots and add the Hitches that Wounds cost, and leave none of them Fresh."""
    settled = []
    for place, wound in enumerate(patient.sheet.wounds):
        if wound.level is wound.acts_as is WoundLevel.MAIMING and not (wound.slot or wound.kind):
            patient.maim(place)
        permanent_losses.add_or_grow(patient, place)
        if wound.state is WoundState.FRESH:
            settled.append(patient[place])
            patient[place] = patient[place].now(WoundState.UNTREATED)
        if patient[place].this_round:
            patient[place] = patient[place].but(this_round=False)
    if settled:
        patient.say(f"No longer Fresh, but Untreated: {listed(settled)}.", "Untreated")
