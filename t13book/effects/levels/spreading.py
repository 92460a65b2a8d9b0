"""The verbs that spread an Action over a group or an area, as large as the Sway Table says."""

from t13book.combat.exchange.attack_costs import TARGET_PIPS
from t13book.combat.levels.acts import Act
from t13book.combat.state.strike import TARGETS
from t13book.core.words import counted, listed
from t13book.effects import verbs
from t13book.effects.levels.boons import RULE, turn_up
from t13book.effects.levels.needs import attacking, foes, opposed, playing, verb
from t13book.rules.boons import value
from t13book.rules.facets import Facet
from t13book.rules.sway.entries import at, columns
from t13book.rules.sway.measures import GROUP


def _play_a_card(act: Act, purpose: str) -> int:
    """Return the Pips of a drawn card, which joins whatever cards are being played."""
    drawn = turn_up(act, 1, purpose)
    if playing(act):
        act.add(drawn)
    else:
        act.run.discard(drawn)
    return sum(card.face for card in drawn)


def _people(chi: float) -> int:
    measured = (row for row in columns()[GROUP] if row.bound and row.chi <= chi)
    return int(max(row.bound or 1 for row in measured))


def _spread(act: Act, people: int) -> None:
    """Have an attack strike so many for nothing. Only an Ordeal knows who else is a foe."""
    run, attack = act.run, act.run.strike.attack
    room = max(people - 1 - len(attack.others), 0)
    caught = [name for name in foes(act) if name != act.other][:room] if run.in_ordeal else []
    run.set_attack(others=(*attack.others, *caught))
    if len(attack.others) < people:
        verbs.waives(TARGETS)(run)
    elif TARGETS not in attack.waived:
        act.add_pips(TARGET_PIPS * (people - 1))
    if caught:
        run.say(f"It reaches {listed(caught)} too.", RULE)


@verb(opposed)
def chains(act: Act, levels: int) -> None:
    chi = _play_a_card(act, "for the chain")
    people = counted(_people(chi), "person", "people")
    text = f"It chains through a group of {chi} Chi, which is up to {people}."
    act.run.say(text, RULE, prompt=not attacking(act))
    if attacking(act):
        _spread(act, _people(chi))


@verb()
def covers_an_area(act: Act, levels: int) -> None:
    pips = _play_a_card(act, "for the area")
    size, score = int(act.sheet.size), int(act.sheet.block.score(Facet.DOMINION))
    yarn = max(size + score + pips, 0)
    chi, strikes = value(yarn), attacking(act) and opposed(act)
    text = f"Size {size} + Dominion Score {score} + {pips} Pips: it covers an area or a group of"
    text += f" {yarn} Yarn, or {chi} Chi. That is up to {_people(chi):,} people, or this much:"
    act.run.say(f"{text} {at('location_size', chi)[0].label}.", RULE, prompt=not strikes)
    if strikes:
        _spread(act, _people(chi))
