"""One character's Moment: what they may do with it, and the tidying at its end."""

from collections.abc import Iterator
from dataclasses import replace

from t13book.character import stress
from t13book.combat.trauma import roll_shocked_dice
from t13book.core.decisions import Option
from t13book.core.words import counted, listed, number
from t13book.ordeal.actions import after_drawing, begin_action, draw_of
from t13book.ordeal.board import Board, Out
from t13book.ordeal.kinds import Reaction
from t13book.ordeal.progress import enter, press_on, title, watch_the_clock
from t13book.ordeal.run import Turn, less, task
from t13book.ordeal.verdict import count_the_fallen, put_out, verdict
from t13book.rules.boons import cards_for_score
from t13book.rules.cards import TRUMP, by_rank

YIELD = Option("yield", "Yield")


def _spendable(board: Board, name: str, straining: bool) -> list[stress.Load]:
    """Return the dice whose Stress can be spent, or can make a Strain Die."""
    return [
        load
        for load in stress.loads(board.who(name).sheet)
        if not load.why_not_spend(max(load.strain_limit, 1) if straining else 1)
    ]


def full_actions(board: Board, name: str) -> Iterator[Option]:
    one = board.who(name)
    free = replace(one, grt=0) if one.grt else one
    for source in sorted(one.sheet.sources.values(), key=lambda s: (not s.weapon, -s.play)):
        chips, draw = one.rt.get(source.name, 0), draw_of(board, name, source.name)
        waiting = chips and board.setup.reaction is not Reaction.PUSHED
        refusal = (
            free.why_not_act(source)
            or f"{source.name} has {chips} RT." * bool(waiting)
            or "There would be no card to play." * (not (one.pool or draw))
        )
        label = f"{source.name}: draw {number(draw)}, play {source.play}"
        yield Option(f"full:{source.name}", label + f", {chips} Stress" * bool(chips), refusal)


def moment_options(board: Board, name: str) -> list[Option]:
    one, player = board.who(name), board.players[name]
    options = [
        Option("wait", "Wait and draw"),
        Option("quick", "Quick Action: play 1", "The Pool is empty." * (not one.pool)),
        *full_actions(board, name),
    ]
    if _spendable(board, name, straining=False) and not player.pushing:
        options.append(Option("stress", "Spend Stress"))
    for place in board.setup.routes[player.stage].across if board.setup.stages else ():
        options.append(Option(f"across:{place}", f"Change to {title(board, place, True)}"))
    return [*options, YIELD]


@task
def give_moment(run: Turn, name: str) -> None:
    waiting = tuple(other for other in run.board.waiting if other != name)
    run.set(acting=name, waiting=waiting)
    run.then(take_moment, name)
    run.then(end_moment, name)
    run.then(watch_the_clock, name)


@task
def take_moment(run: Turn, name: str) -> None:
    one, player = run.who(name), run.player(name)
    if not run.board.able(name):
        return
    if not player.proficiencies and run.board.phase == 1:
        run.say(f"With no Proficiency, {name} sits out the first Phase.", "Opening Pool")
    elif one.grt and not player.pushing:
        _held_up(run, name)
    elif stress.shocked(one.sheet):
        _in_shock(run, name)
    else:
        _choose(run, name)


def _choose(run: Turn, name: str) -> None:
    prompt = f"What does {name} do with this Moment?"
    chosen = run.choose(name, "moment", prompt, moment_options(run.board, name))
    kind, _, which = chosen.partition(":")
    if kind == "wait":
        facet = run.who(name).sheet.facet(run.board.setup.facet)
        count = max(facet.draw, 1) if run.board.setup.long_waits else 1
        run.draw_to_pool(name, count, "by Waiting", "Half-Action")
        after_drawing(run, name)
        run.then(press_on, name)
    elif kind in ("quick", "full"):
        run.then(begin_action, name, which)
    elif kind == "yield":
        run.say(f"{name} yields.", "Ordeal")
        put_out(run, name, Out.YIELDED)
    else:
        if kind == "stress":
            _spend_stress(run, name, straining=False)
        else:
            enter(run, name, int(which), run.player(name).spent)
        run.then(take_moment, name)


def _held_up(run: Turn, name: str) -> None:
    one = run.who(name)
    calm = stress.shocked(one.sheet) or not _spendable(run.board, name, straining=True)
    options = [
        Option("lose", "Lose the Moment"),
        Option("push", "Push on with a Strain Die", "No die has the Stress." * calm),
    ]
    if run.choose(name, "held up", f"{name} has {one.grt} GRT.", options) == "push":
        _spend_stress(run, name, straining=True)
        run.then(take_moment, name)
    else:
        _lose_to_grt(run, name)


def _lose_to_grt(run: Turn, name: str) -> None:
    run.put(name, grt=(left := run.who(name).grt - 1))
    run.say(f"{name} loses the Moment to GRT, and has {left} left.", "GRT")


@task
def miss_moment(run: Turn, name: str) -> None:
    """Let a skipped Moment go by: chips wear off and the clock runs, as for any that is lost."""
    if run.who(name).grt and run.board.able(name):
        _lose_to_grt(run, name)
    run.then(end_moment, name)
    run.then(watch_the_clock, name)


def _spend_stress(run: Turn, name: str, straining: bool) -> None:
    dice = {load.name: load for load in _spendable(run.board, name, straining)}
    options = (Option(die, f"{die}: {load.stress} Stress") for die, load in dice.items())
    load, player = (
        dice[run.choose(name, "stress die", "From which die?", options)],
        run.player(name),
    )
    prompt = f"Spend how much? Each is a Pip, but {load.strain_limit} or more make a Strain Die."
    least = max(load.strain_limit, 1) if straining else 1
    amount = run.choose_number(name, "stress spent", prompt, least, load.stress)
    rolls = amount >= load.strain_limit
    rolled = run.roll(name, load.die, "as a Strain Die") if rolls else None
    run.change(name, boost := stress.spend(run.who(name).sheet, load.name, amount, rolled))
    if not rolls:
        run.mark(name, banked=player.banked + boost.pips)
        return
    count = cards_for_score(boost.score) if boost.score > 0 else 0
    run.draw_to_pool(name, count, "for the Strain Die, and may play as many more", "Strain Die")
    run.mark(name, pushing=True, extra_plays=count)


def _in_shock(run: Turn, name: str) -> None:
    one, options = run.who(name), [Option("roll", "Roll the Shocked Dice")]
    reserve = sum(card.face + TRUMP * card.joker for card in one.prepared)
    for load in stress.own_loads(one.sheet):
        price, die = load.shock_price, load.name
        if load.shocks:
            poor, bare = one.sheet.chi < price, reserve < price
            label = f"Clear {die}'s Shocks, for {number(price)} Chi"
            options.append(Option(f"chi:{die}", label, "There is too little Chi." * poor))
            label = f"Clear one, for {number(price)} Prepared Pips"
            options.append(Option(f"reserve:{die}", label, "The Reserve is too small." * bare))
    kind, _, die = run.choose(name, "shock", f"{name} is in Shock.", options).partition(":")
    if kind == "roll":
        run.then(roll_shocked_dice, name)
        return
    if kind == "chi":
        run.change(name, stress.buy_off(one.sheet, die))
    else:
        owed, spent = stress.load(one.sheet, die).shock_price, []
        for card in reversed(by_rank(one.prepared)):
            if owed > 0:
                spent.append(card)
                owed -= card.face + TRUMP * card.joker
        run.put(name, prepared=less(one.prepared, spent))
        run.discard(spent)
        run.say(f"{name} discards {listed(spent)} from their Reserve.", "Shock")
        run.change(name, stress.relieve(one.sheet, shocks=1, die=die))
    run.then(take_moment, name)


def _worn(chips: dict[str, int], fresh: str) -> dict[str, int]:
    left = {key: count - (key != fresh) for key, count in chips.items()}
    return {key: count for key, count in left.items() if count > 0}


@task
def end_moment(run: Turn, name: str) -> None:
    action, one, player = run.board.action, run.who(name), run.player(name)
    using = run.board.source(name, action.source) if action else None
    if (one.rt or one.descendant_grt) and player.worn != run.board.phases:
        run.mark(name, worn=run.board.phases)
        rt = _worn(one.rt, using.name if using else "")
        grt = _worn(one.descendant_grt, using.holder.name if using and using.holder else "")
        run.put(name, rt=rt, descendant_grt=grt)
    if player.pushing or player.intent:
        run.mark(name, pushing=False, extra_plays=0, intent="")
    run.set(action=None)
    count_the_fallen(run)
    if len(one.pool) > one.sheet.pool_limit:
        run.then(trim_pool, name)


@task
def trim_pool(run: Turn, name: str) -> None:
    """Discard down to the limit. It stands alone so that an override here wears off no chip."""
    one = run.who(name)
    excess = len(one.pool) - one.sheet.pool_limit
    if excess > 0 and run.board.able(name) and not verdict(run.board):
        limit = one.sheet.pool_limit
        prompt = f"Discard {counted(excess, 'card')}, down to the Pool limit of {limit}."
        run.discard(gone := run.take(name, "discard", prompt, excess, excess))
        run.say(f"{name} discards {listed(gone)}, down to the Pool limit of {limit}.", "Pool")
