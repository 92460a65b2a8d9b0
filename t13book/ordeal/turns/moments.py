"""One character's Moment: what they may do with it, and the tidying at its end."""

from collections.abc import Container, Iterator
from dataclasses import replace

from t13book.character.stress import stress
from t13book.combat.attacks import gnarl_attacks
from t13book.combat.harm.trauma import roll_shocked_dice
from t13book.combat.tarot import hands
from t13book.core.decisions import Option
from t13book.core.records import changed
from t13book.core.words import counted, listed, number
from t13book.ordeal.actions.actions import (
    after_drawing,
    begin_action,
    draw_of,
    extra_cards,
    untrained,
)
from t13book.ordeal.actions.free_actions import close_free_action, free_options, listen, pulse
from t13book.ordeal.actions.prepared_dice import prepare_die, roll_prepared
from t13book.ordeal.bonuses import effect_options, monster_pools, persona_chi
from t13book.ordeal.bonuses.restrictions import why_not_use
from t13book.ordeal.course.progress import enter, press_on, title, watch_the_clock
from t13book.ordeal.course.verdict import count_the_fallen, put_out, verdict
from t13book.ordeal.fighting import reserves
from t13book.ordeal.setup.kinds import Goal, Reaction
from t13book.ordeal.state import ordeal_hooks
from t13book.ordeal.state.board import Board
from t13book.ordeal.state.events import Deed, Event
from t13book.ordeal.state.pieces import Out
from t13book.ordeal.state.run import Turn, task
from t13book.ordeal.turns import hand_plays, snap_failures, talking, triggered_hitches
from t13book.ordeal.turns.spending_stress import offer_relief, spend_stress, spendable

YIELD = Option("yield", "Yield")
SUDDEN = "sudden action"


def full_actions(board: Board, name: str) -> Iterator[Option]:
    combatant = board.who(name)
    free = changed(combatant, {"grt": 0}) if combatant.grt else combatant
    flows = extra_cards(combatant.sheet)
    for source in sorted(combatant.sheet.sources.values(), key=lambda s: (not s.weapon, -s.play)):
        chips, draw = combatant.rt.get(source.name, 0), draw_of(board, name, source.name)
        waiting = chips and board.setup.reaction is not Reaction.PUSHED
        refusal = free.why_not_act(source)
        if waiting:
            refusal = refusal or f"{source.name} has {chips} RT."
        if not (combatant.pool or draw):
            refusal = refusal or "There would be no card to play."
        refusal = refusal or why_not_use(board, name, source)
        label = f"{source.name}: draw {number(draw + flows)}, play {source.play + flows}"
        if chips:
            label += f", {chips} Stress"
        yield Option(f"full:{source.name}", label, refusal)


def moment_options(board: Board, name: str) -> list[Option]:
    combatant, player = board.who(name), board.players[name]
    full = list(full_actions(board, name))
    if board.snap and (refusal := board.snap.why_not_full(name)):
        full = [replace(option, why_not=refusal) for option in full]
    options = [
        Option("wait", "Wait and draw"),
        Option("quick", "Quick Action: play 1", "" if combatant.pool else "The Pool is empty."),
        *full,
    ]
    if any(not _as_a_die(board, name, option).why_not for option in full):
        options.append(Option("die", "Prepare a die, unrolled"))
    options += [*free_options(board, name, full), *effect_options.power_options(board, name)]
    options += hand_plays.moment_option(board, name)
    options += [*reserves.style_options(board, name), *monster_pools.moment_options(board, name)]
    if player.dice:
        dice = " + ".join(map(str, player.dice))
        options.append(Option("roll:pips", f"Roll the Prepared {dice} for Pips"))
        options.append(Option("roll:cards", f"Roll the Prepared {dice} for cards"))
    if spendable(board, name, straining=False) and not player.pushing:
        options.append(Option("stress", "Spend Stress"))
    for place in board.setup.routes[player.stage].across if board.setup.stages else ():
        options.append(Option(f"across:{place}", f"Change to {title(board, place, True)}"))
    if hitch := triggered_hitches.untested(board, name):
        test = Option("test", f"Take the Test of {hitch.name}: {hitch.facet} against {hitch.bane}")
        barred = (
            replace(option, why_not=f"{hitch.name}'s Test comes first.") for option in options[1:]
        )
        options = [test, options[0], *barred]
    return [*options, YIELD]


@task
def give_moment(run: Turn, name: str) -> None:
    waiting = tuple(waiting for waiting in run.board.waiting if waiting != name)
    run.set(acting=name, waiting=waiting)
    if next(gnarl_attacks.waiting(run.who(name).sheet), None):
        run.then(triggered_hitches.strike_waiting, name)
    run.then(take_moment, name)
    run.then(end_moment, name)
    run.then(watch_the_clock, name)


@task
def take_moment(run: Turn, name: str) -> None:
    combatant, player = run.who(name), run.player(name)
    if player.out or verdict(run.board):
        return
    if combatant.sheet.unconscious:
        if offer_relief(run, name, Option("lie", "Lie still")):
            run.then(take_moment, name)
    elif not (player.proficiencies or _talks(run.board)) and run.board.phase == 1:
        run.say(f"With no Proficiency, {name} sits out the first Phase.", "Opening Pool")
    elif combatant.grt and not player.pushing:
        _held_up(run, name)
    elif stress.shocked(combatant.sheet):
        _in_shock(run, name)
    elif run.board.snap and run.board.snap.is_only_the_card(name):
        run.then(begin_action, name, "")
    elif not _talks(run.board):
        _choose(run, name)
    elif talking.choose_words(run, name):
        run.then(take_moment, name)


def _talks(board: Board) -> bool:
    return board.setup.goal is Goal.PARLEY


def _choose(run: Turn, name: str) -> None:
    prompt = f"What does {name} do with this Moment?"
    chosen = run.choose(name, "moment", prompt, moment_options(run.board, name))
    kind, _, which = chosen.partition(":")
    if kind == "wait":
        _wait(run, name)
    elif kind in ("quick", "full"):
        run.then(begin_action, name, which)
    elif kind == "die":
        options = (_as_a_die(run.board, name, option) for option in full_actions(run.board, name))
        run.then(prepare_die, name, run.choose(name, "die", "Whose die is Prepared?", options))
    elif kind == "listen":
        run.then(listen, name, which)
    elif kind == "test":
        if triggered_hitches.take_test(run, name):
            run.then(take_moment, name)
    elif kind == "power":
        if effect_options.use_power(run, name, which):
            run.then(begin_action, name, "")
        else:
            run.then(take_moment, name)
    elif kind == "yield":
        run.say(f"{name} yields.", "Ordeal")
        put_out(run, name, Out.YIELDED)
    else:
        if kind == "stress":
            spend_stress(run, name, straining=False)
        elif kind == "pulse":
            pulse(run, name, which)
        elif kind == hand_plays.KEY:
            hand_plays.use_tarot(run, name)
        elif kind == monster_pools.FEED:
            facet, way = which.split()
            monster_pools.claim_trigger(run, name, facet, int(way))
        elif kind == "style":
            reserves.change_style(run, name, which)
        elif kind == "monster":
            monster_pools.take_up(run, name, which)
        elif kind == "roll":
            roll_prepared(run, name, for_cards=which == "cards")
        else:
            enter(run, name, int(which), run.player(name).spent)
        run.then(take_moment, name)


def _wait(run: Turn, name: str) -> None:
    combatant, setup = run.who(name), run.board.setup
    count = max(combatant.sheet.facet(setup.facet).draw, 1) if setup.long_waits else 1
    purpose = "by Waiting"
    for held, cards in ordeal_hooks.idle_draw.named(combatant.sheet, combatant.sheet):
        if cards > count:
            count, purpose = cards, f"by Waiting, with {held.name}"
    run.draw_to_pool(name, count, purpose, "Half-Action")
    ordeal_hooks.on_idle.each(run.who(name).sheet, run, name)
    run.stir(name, Event(Deed.TAKES_A_HALF_ACTION))
    after_drawing(run, name, len(combatant.pool))
    run.then(press_on, name)


def _as_a_die(board: Board, name: str, action: Option) -> Option:
    source = board.who(name).sheet.annex(action.key.partition(":")[2])
    unfit = "They are not Proficient with it." if untrained(board, name, source.name) else ""
    if stress.load(board.who(name).sheet, source.name).shocks:
        unfit = "It is Shocked, and gives no Score."
    return Option(source.name, f"{source.name}: {source.die}", action.why_not or unfit)


def _held_up(run: Turn, name: str) -> None:
    combatant = run.who(name)
    calm = stress.shocked(combatant.sheet) or not spendable(run.board, name, straining=True)
    options = [
        Option("lose", "Lose the Moment"),
        Option("push", "Push on with a Strain Die", "No die has the Stress." if calm else ""),
    ]
    sudden = {} if stress.shocked(combatant.sheet) else hand_plays.sudden_plays(run.board, name)
    options += (reading.option for reading in sudden.values())
    chosen = run.choose(name, "held up", f"{name} has {combatant.grt} GRT.", options)
    if chosen in sudden:
        hands.play(run, name, sudden[chosen])
        run.then(take_moment, name)
    elif chosen == "push":
        spend_stress(run, name, straining=True)
        run.then(take_moment, name)
    else:
        _lose_to_grt(run, name)


@task
def act_suddenly(run: Turn, name: str, *only: str) -> None:
    """Offer a Full Action that takes no Moment, and that no RT or GRT holds back.

    If it is with `only` some sources, their RT is put off until afterwards rather than let go.
    """
    if not run.board.able(name) or verdict(run.board):
        return
    if _talks(run.board):
        run.set(acting=name)
        run.put(name, grt=0)
        run.then(take_moment, name)
        run.then(close_free_action)
        return
    fresh = run.board.having(name, rt={}, grt=0, descendant_grt={})
    keys = [f"full:{source}" for source in only]
    options = [option for option in full_actions(fresh, name) if not keys or option.key in keys]
    options.append(Option("none", "Take no Action"))
    chosen = run.choose(name, SUDDEN, f"{name} may take a Full Action at once.", options)
    if chosen != "none":
        source = chosen.partition(":")[2]
        put_off = run.who(name).rt.get(source, 0) if only else 0
        run.put(name, rt={key: chips for key, chips in run.who(name).rt.items() if key != source})
        run.set(acting=name)
        run.then(begin_action, name, source)
        if put_off:
            run.then(take_back_rt, name, source, put_off)
        run.then(close_free_action)


@task
def take_back_rt(run: Turn, name: str, source: str, chips: int) -> None:
    held = run.who(name).rt
    run.put(name, rt=held | {source: held.get(source, 0) + chips})


def _lose_to_grt(run: Turn, name: str) -> None:
    left = run.who(name).grt - 1
    run.put(name, grt=left)
    run.say(f"{name} loses the Moment to GRT, and has {left} left.", "Moment")
    sheet = run.who(name).sheet
    for held, cards in ordeal_hooks.idle_draw.named(sheet, sheet):
        run.draw_to_pool(name, cards, f"for {held.name}", held.rule)
    ordeal_hooks.on_idle.each(run.who(name).sheet, run, name)


@task
def miss_moment(run: Turn, name: str) -> None:
    """Let a skipped Moment go by: chips wear off and the clock runs, as for any that is lost."""
    if run.who(name).grt and run.board.able(name):
        _lose_to_grt(run, name)
    run.then(end_moment, name)
    run.then(watch_the_clock, name)


def _in_shock(run: Turn, name: str) -> None:
    first = Option("roll", "Roll the Shocked Dice")
    if offer_relief(run, name, first):
        run.then(take_moment, name)
    else:
        run.then(roll_shocked_dice, name)


def _worn(chips: dict[str, int], fresh: Container[str]) -> dict[str, int]:
    left = {key: count - (key not in fresh) for key, count in chips.items()}
    return {key: count for key, count in left.items() if count > 0}


@task
def end_moment(run: Turn, name: str) -> None:
    action, combatant, player = run.board.action, run.who(name), run.player(name)
    using = run.board.source(name, action.source) if action else None
    if (combatant.rt or combatant.descendant_grt) and player.worn != run.board.phases:
        run.mark(name, worn=run.board.phases)
        pulsed = (key for key, last in player.ongoing.pulsing.items() if last == run.board.phases)
        rt = _worn(combatant.rt, [*pulsed, using.name if using else ""])
        grt = _worn(combatant.descendant_grt, [using.holder.name if using and using.holder else ""])
        run.put(name, rt=rt, descendant_grt=grt)
    if player.pushing or player.intent or player.extra_plays:
        run.mark(name, pushing=False, extra_plays=0, intent="")
    if run.board.snap:
        snap_failures.judge(run, name)
    run.set(action=None)
    persona_chi.pay_personas(run)
    count_the_fallen(run)
    if len(combatant.pool) > combatant.sheet.pool_limit and not _talks(run.board):
        run.then(trim_pool, name)


@task
def trim_pool(run: Turn, name: str) -> None:
    """Discard down to the limit. It stands alone so that an override here wears off no chip."""
    combatant = run.who(name)
    excess = len(combatant.pool) - combatant.sheet.pool_limit
    if excess > 0 and run.board.able(name) and not verdict(run.board):
        limit = combatant.sheet.pool_limit
        prompt = f"Discard {counted(excess, 'card')}, down to the Pool limit of {limit}."
        gone = run.take(name, "discard", prompt, excess, excess)
        run.discard(gone)
        run.say(f"{name} discards {listed(gone)}, down to the Pool limit of {limit}.", "Pool")
        persona_chi.watch_discard(run, name, gone)
