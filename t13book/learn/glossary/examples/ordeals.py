"""Examples of Ordeals, cut from real play of the three ready ones."""

from t13book.character import Character
from t13book.core.decisions import Move
from t13book.core.steps import Step
from t13book.learn.glossary.examples.numbers import Steps
from t13book.ordeal import (
    Ordeal,
    Setup,
    computer,
    draw_stages,
    orders,
    ready_ordeal,
    referee,
    win_chance,
)
from t13book.ordeal.setup.maps import NodeMap, empathic_map
from t13book.ordeal.state.tide import Tally, Tide, turn_of_tide
from t13book.rules.cards import Card, card, cards
from t13book.rules.house import HouseRules
from t13book.rules.replies import replies
from t13book.rules.tricks import tricks


def trick(rules: HouseRules, played: str, wild: str = "") -> Steps:
    return tricks(played, wild, rules=rules)[0].steps


def reply(_: HouseRules, played: str, held: str) -> Steps:
    made = tricks(played)[0]
    return made.steps[0], replies(made, held)[0].step


def opening(rules: HouseRules, ready: str = "duel", **changes: str) -> Steps:
    return Ordeal.deal(ready_ordeal(ready).edit(**changes), seed=1, rules=rules)[1]


def chance(rules: HouseRules) -> Steps:
    state, _ = Ordeal.deal(ready_ordeal("duel"), seed=1, rules=rules)
    found = win_chance(state, "Isolde")
    return (Step(f"As the ready duel opens, Isolde's is about {found:.0%}.", "Win chance"),)


def ending(rules: HouseRules, ready: str) -> Steps:
    state, _ = Ordeal.deal(ready_ordeal(ready), seed=1, rules=rules)
    steps = state.play_out(computer.choose)[1]
    last = max(place for place, step in enumerate(steps) if step.rule == "Ordeal")
    return steps[last - 2 : last + 1]


def holding(rules: HouseRules, ready: str, pool: str, **changes: object) -> tuple[Ordeal, str]:
    """Start a ready Ordeal with no Wild Pool, and a known Pool for whoever acts first."""
    setup = ready_ordeal(ready).edit(**changes, computer=(), initiative="spotlight")
    state, _ = Ordeal.deal(setup, seed=1, rules=rules)
    first, *others = state.board.players
    state, _ = referee.set_cards(state, "Wild Pool", "")
    for name in others:
        state, _ = referee.set_cards(state, "Pool", "", name)
    return referee.set_cards(state, "Pool", pool, first)[0], first


def moment(
    rules: HouseRules, moves: list[str], pool: str, ready: str = "duel", **changes: object
) -> Steps:
    """Play the first Moment with the answers given, as far as they go."""
    state, steps = holding(rules, ready, pool, **changes)[0], list[Step]()
    for text in moves:
        assert state.decision
        by_key = state.decision.kind == "option"
        state, more = state.apply(Move(option=text) if by_key else Move(cards=cards(text)))
        steps += more
    return steps


def monster_pool(rules: HouseRules) -> Steps:
    hitch = {"name": "Bloodlust", "facet": "Trial", "bane": 9, "resolved": "monster"}
    wolf = Character.of(
        name="The wolf", hitches=[hitch], proficiencies=[{"name": "Hunting", "facet": "Key"}]
    )
    setup = ready_ordeal("duel").edit_entrant("Corvin Ash", sheet=wolf)
    return referee.feed_monster(Ordeal.deal(setup, seed=1, rules=rules)[0], "The wolf", "Trial")[1][
        :2
    ]


def mapped(rules: HouseRules, space: str, pool: str) -> Steps:
    yard = NodeMap().joining("Gate", "Well", "green").joining("Well", "Keep", "red")
    nodes = yard if space == "node-map" else empathic_map("Temperaments")
    return moment(rules, ["quick", "move:+Corvin Ash"], pool, space=space, nodes=nodes)


def trap(rules: HouseRules, pool: str) -> Steps:
    state, name = holding(rules, "chase", pool)
    state, _ = referee.set_figure(state, name, "Stage", 3)
    return state.applying([Move(option="quick"), Move(option="pass:0")])[1]


def bets(rules: HouseRules, stake: str) -> Steps:
    setup = ready_ordeal("duel").edit(ante={"stake": stake, "amount": 2}, blind=1)
    state, dealt = Ordeal.deal(setup, seed=1, rules=rules)
    state, called = state.apply(Move(option="call"))
    ended = referee.end_ordeal(state, "Isolde")[1]
    return [step for step in (*dealt, *called, *ended) if step.rule == "Bet"]


def override(rules: HouseRules) -> Steps:
    state, name = holding(rules, "duel", "")
    return referee.set_figure(state, name, "RT", 3, of="Sabre")[1]


def standing(rules: HouseRules, pool: str) -> Steps:
    state, _ = holding(rules, "duel", pool)
    state, _ = orders.stand(state, "Corvin Ash", "Best defence")
    state, steps = state.applying([Move(option="quick"), Move(option="attack:Corvin Ash")])
    return (*steps, *orders.carry_on(state)[1])[2:]


def quick_play(rules: HouseRules, pool: str) -> Steps:
    state, _ = holding(rules, "duel", pool)
    state, _ = orders.arrange(state, quick=True, computer=())
    state, steps = state.applying([Move(option="quick"), Move(option="attack:Corvin Ash")])
    return (*steps, *orders.carry_on(state)[1])[2:]


def snap_fire(rules: HouseRules, pledge: str) -> Steps:
    setup = ready_ordeal("duel").edit(snap_fire=True, initiative="directed")
    state, steps = Ordeal.deal(setup, seed=1, rules=rules)

    def bid_and_wait(now: Ordeal) -> Move[Card] | None:
        asked = now.decision
        assert asked
        if (asked.who, asked.topic) == ("Isolde Marsh", "snap bid"):
            return Move(option=pledge)
        return None if asked.topic == "next" or now.board.phases > 1 else asked.default

    steps += state.play_out(bid_and_wait)[1]
    return (step for step in steps if step.rule.startswith("Snap"))


def seat(rules: HouseRules) -> Steps:
    state, _ = Ordeal.deal(ready_ordeal("duel"), seed=1, rules=rules)
    for name, one in state.view("Isolde Marsh").board.combatants.items():
        seen = " ".join(map(str, one.pool)) or f"only its size, {one.unseen}"
        yield Step(f"Of {name}'s Pool, she sees {seen}.", "Seat")


def drawn(_: HouseRules, typed: str, length: str, **fields: str) -> Steps:
    setup = Setup.of(fields)
    made = draw_stages(setup, int(length), obstacles=not fields, typed=typed, seed=1)
    yield from made.steps
    for place, route in enumerate(made.setup.routes if "spread" in fields else (), 1):
        if route.failed:
            ways = f"Stage {route.passed[0] + 1}, and failing it to Stage {route.failed[0] + 1}"
            yield Step(f"Passing Stage {place} leads to {ways}.", "Spread")


def blended(_: HouseRules, stakes: str) -> Steps:
    setup = Setup.of(stakes=stakes)
    for terms in setup.strands:
        yield Step(f"{terms.stakes}: {terms.stakes.summary()}", "Stakes")
    yield Step(f"The Wild Pool is the larger, {setup.wild_cards} cards.", "Blended Stakes")


def tide(_: HouseRules, drawn: str) -> Steps:
    tallies = {"the Heroes": Tally(tricks=2), "the Foes": Tally(tricks=1, wounds_taken=3)}
    turned, steps = turn_of_tide(tallies)
    return *steps, Tide(turned.flowing, turned.ebbing, card(drawn)).describe()
