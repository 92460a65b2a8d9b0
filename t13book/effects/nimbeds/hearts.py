"""The Nimbeds, Edges and Glows of Enigma, Heresy, Jeer, Liberty, Nature and Phoenix."""

from collections.abc import Iterator

from t13book.character.figures.auras import UMBRALS, Aura, Umbral
from t13book.character.model import figure_hooks
from t13book.character.stress import stress
from t13book.character.uses import difficulties, use_hooks
from t13book.character.uses.difficulties import Ready
from t13book.character.uses.uses import TESTS, Claim, Kind, Use
from t13book.combat.harm.fight_stress import suffer_stress
from t13book.combat.state import fight_hooks
from t13book.combat.state.combatant import Combatant
from t13book.combat.state.effect_tasks import later
from t13book.combat.state.fight_hooks import Fight
from t13book.combat.state.strike import Attack
from t13book.core.decisions import REFEREE, Option
from t13book.core.words import counted, listed
from t13book.effects.entries import claimable, cut_rt, edge, glow, nimbed, remind, succeeded
from t13book.effects.nimbeds.shared import spend_stress_on_cards
from t13book.rules.cards import Card, Suit
from t13book.rules.facets import Facet
from t13book.rules.wounds import Mode

HIDDEN = nimbed(Facet.ENIGMA, "+1 Success Level while unseen, or Difficulty {boon} to spot.")
claimable(HIDDEN, lambda held: Claim(held, "unseen", levels=1))


@difficulties.sets.on(HIDDEN)
def hard_to_spot(held: Aura, called: str) -> Iterator[Ready]:
    yield Ready(f"Spotting {called}", held.name, held.rule, held.boon)


OCCULT_EDGE = edge(Facet.ENIGMA, "Difficulty {boon} to spot, and it adds {boon} Penetration.")
fight_hooks.penetration.give(OCCULT_EDGE, lambda held: held.boon)


@difficulties.sets.on(OCCULT_EDGE)
def hard_to_understand(held: Aura, called: str) -> Iterator[Ready]:
    why = "Occult, on top of the Score that it rolled"
    yield Ready(f"Understanding {called}", why, held.rule, held.boon, added=True)


OCCULT_GLOW = glow(Facet.ENIGMA, "Uses the Difficulties of magic.")


INDIRECT = nimbed(Facet.HERESY, "Can act through a proxy.")

BEGUILING_EDGE = edge(Facet.HERESY, "Carries a lie of strength {score}.")
remind(BEGUILING_EDGE, [Kind.ATTACK])


@difficulties.sets.on(BEGUILING_EDGE)
def hard_to_see_through(held: Aura, called: str) -> Iterator[Ready]:
    yield Ready(f"Seeing through {called}", held.name, held.rule, held.score)


BEGUILING_GLOW = glow(Facet.HERESY, "The lie comes true (roll it as Yarn).")
remind(BEGUILING_GLOW, lambda held, use: use.kind is Kind.ATTACK or succeeded(held, use))


WITTY = nimbed(
    Facet.JEER,
    "If it is funny or mimics someone, add the Jeer die to the Score and to a card's Pips.",
)
claimable(
    WITTY,
    lambda held: Claim(held, "it is funny", die=held.source.block.die(held.boon), on_card=True),
)

RETORTING_EDGE = edge(
    Facet.JEER, "Send {draw} Pool cards back as an emotion, for {score} RT or Stress."
)
RETORTING_GLOW = glow(
    Facet.JEER, "Replies with a set Full Action for no RT, but only by spending {score} Stress."
)


def _ways_to_retort(held: Aura, answerer: Combatant) -> Iterator[Option]:
    score = held.score
    barred = answerer.why_not_act(answerer.sheet.annex(held.on))
    empty = barred or ("" if answerer.pool else "The Pool is empty.")
    ways = [("rt", f"for {score} RT", empty), ("stress", f"for {score} Stress", empty)]
    if held.beside(RETORTING_GLOW):
        calm = barred
        if not barred and stress.total(answerer.sheet) < score:
            calm = f"That takes {score} Stress."
        ways.append(("free", f"Relieving {score} Stress", calm or empty))
        ways.append(("full", f"as a whole attack, Relieving {score} Stress", calm))
    for key, price, refusal in ways:
        yield Option(f"{key} {held.on}", f"{held.on}, {price}", refusal)


@fight_hooks.on_answering.on(RETORTING_EDGE, RETORTING_GLOW, once=True)
def retort(held: Aura, run: Fight, name: str) -> None:
    """Let the target answer with an emotion or, with the Glow, with an attack of their own."""
    answerer, foe = run.defender, run.attacker
    if foe == name:
        return
    edges: dict[str, Aura] = {
        key: aura
        for key, source in answerer.sheet.sources.items()
        for aura in source.held
        if aura.effect is RETORTING_EDGE
    }
    options = [Option("none", "No retort")]
    options += (way for aura in edges.values() for way in _ways_to_retort(aura, answerer))
    way, _, using = run.choose(name, "retort", f"Retort to {foe}?", options).partition(" ")
    if not using:
        return
    score = edges[using].score
    price = f", for {score} RT" if way == "rt" else ""
    run.say(f"{name} Retorts with {using}{price}.", "Edge")
    if way == "rt":
        run.put(name, rt=answerer.rt | {using: answerer.rt.get(using, 0) + score})
    elif way == "stress":
        suffer_stress(run, name, score, using)
    else:
        run.change(name, stress.relieve(answerer.sheet, score))
    if way == "full":
        run.draw_to_pool(name, answerer.sheet.annex(using).draw, f"for {using}")
    later(edges[using], run, name, play_retort, int(way == "full"))


@RETORTING_EDGE.step
def play_retort(held: Aura, run: Fight, name: str, full: int) -> None:
    foe, stakes = run.attacker, run.strike.stakes
    most = run.who(name).sheet.annex(held.on).play if full else max(held.draw, 0.5)
    prompt = f"Play up to {counted(max(int(most), 1), 'card')} in reply."
    played = run.take(name, "attack", prompt, 1, most)
    if not played:
        return
    if full:
        reply = Attack(name, foe, held.on, stakes=stakes, paid=0, suitable=False, counter=True)
    else:
        reply = Attack(name, foe, "", Facet.JEER, Mode.PSYCH, stakes, paid=0, feeling=True)
    run.declare(reply, played)
    run.say(f"{listed(played)} will strike {foe}.", held.rule)


GIFTED = nimbed(Facet.LIBERTY, "Draws {draw} more, for the Pool or the Wyrd Tarot Hand.")
figure_hooks.draw.give(GIFTED, lambda held: held.draw)
remind(GIFTED, (Kind.DICE, Kind.CONTEST, Kind.VALUE))

FREEBIE_EDGE = edge(Facet.LIBERTY, "Ignores {draw} of its Umbrals.")
figure_hooks.lifted_umbrals.give(FREEBIE_EDGE, lambda held: held.draw)

FREEBIE_GLOW = glow(Facet.LIBERTY, "Has no Umbral costs.")
figure_hooks.lifted_umbrals.give(FREEBIE_GLOW, lambda held: len(held.source.facets("Umbral")))


INSTINCT = nimbed(Facet.NATURE, "Pays {score} Pips towards its RT.")
figure_hooks.rt.on(INSTINCT, order=1)(lambda held, rt: cut_rt(held, rt, held.score))

LIVING_EDGE = edge(Facet.NATURE, "{score} harder to dispel or heal.")
LIVING_GLOW = glow(Facet.NATURE, "{boon} harder to dispel or heal.")


@figure_hooks.resists.on(LIVING_EDGE, LIVING_GLOW, once=True)
def hard_to_heal(held: Aura) -> int:
    return held.boon if held.beside(LIVING_GLOW) else held.score


BLAZING = nimbed(
    Facet.PHOENIX,
    "The target must pay {draw} of its Umbrals too, or take a Failure Level on their next action.",
)
remind(BLAZING, lambda held, use: use.kind in TESTS and held.source.umbrals.total() and held.draw)


@fight_hooks.on_struck.on(BLAZING, order=1)
def blaze(held: Aura, run: Fight, name: str) -> None:
    """Have the target meet some of its Umbrals, or take Failure Levels."""
    source, target = held.source, run.defender.name
    if not run.strike.flying:
        return
    options = [Option("no", "No: a Failure Level"), Option("yes", "They do")]
    for facet in list(source.umbrals.elements())[: held.draw]:
        owed = Umbral(UMBRALS[facet], source.umbral_boon(facet), source=source)
        text = f"{held.on} is Blazing, so {target} must pay its {owed.title}"
        if run.choose(REFEREE, "blazing", f"{text}: {owed.text} Do they?", options) == "yes":
            run.say(f"{text}, and does.", held.rule)
        else:
            run.put(target, hampered=run.defender.hampered + 1)
            run.say(f"{text}. They do not: their next action has a Failure Level.", held.rule)


FLAMING_EDGE = edge(Facet.PHOENIX, "♥ cards and Burn cards gain {score} Pips.")


@use_hooks.card_pips.on(FLAMING_EDGE)
def fiery_cards(held: Aura, use: Use, card: Card) -> int:
    return held.score if card.suit is Suit.HEARTS or use.facet is Facet.PHOENIX else 0


FLAMING_GLOW = glow(Facet.PHOENIX, "Every card gains {score} Pips, and spends 1 Stress.")
use_hooks.card_pips.give(FLAMING_GLOW, lambda held, use, _: 0 if use.unfed else held.score)
use_hooks.feeding.on(FLAMING_GLOW, order=1)(spend_stress_on_cards)
