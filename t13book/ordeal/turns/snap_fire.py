"""The start of a Snap-fire Phase: turning its card, calling matches, and bidding for it."""

from bisect import bisect_right
from dataclasses import replace

from t13book.character.model.ledger_lines import Reason
from t13book.character.paying import pay
from t13book.character.stress import stress
from t13book.combat.state.play import less
from t13book.core.decisions import REFEREE, Option
from t13book.core.words import counted, listed, number
from t13book.ordeal.course.initiative import paying_facet, standing
from t13book.ordeal.setup.kinds import Goal, Initiative
from t13book.ordeal.state.board import Board
from t13book.ordeal.state.run import Turn, task
from t13book.ordeal.state.snap import RULE, Bid, Call, Pledge, Snap
from t13book.ordeal.turns.moments import full_actions, miss_moment
from t13book.ordeal.turns.snap_failures import course_of, fail_snap
from t13book.rules.boons import reduce_whole
from t13book.rules.cards import Card
from t13book.rules.sway.currencies import MOST_TWISTS, Currency
from t13book.rules.wounds import WoundLevel

MATCH, BLIND, BID, AMOUNT, HALF = (
    f"snap {topic}" for topic in ("match", "blind", "bid", "amount", "half")
)
PASS = "pass"
_IN_THE_SPOTLIGHT = {"Flowing": 3, "Ebbing": 2}
_MOST_LEVELS = 10


def is_on(board: Board) -> bool:
    """Whether the coming Phase is Snap-fire: the whole Ordeal is, or a Stage that anyone is on."""
    setup = board.setup
    if setup.snap_fire:
        return setup.goal is not Goal.PARLEY
    return any(stage.snap_fire and board.on_stage(n) for n, stage in enumerate(setup.stages))


def _snap(board: Board) -> Snap:
    assert board.snap
    return board.snap


def _can_act(board: Board, name: str) -> bool:
    combatant = board.who(name)
    sits_out = board.phase == 1 and not board.players[name].proficiencies
    return board.able(name) and not (sits_out or combatant.grt or stress.shocked(combatant.sheet))


def _has_a_full_action(board: Board, name: str) -> bool:
    holding = board.having(name, pool=(*board.who(name).pool, _snap(board).card))
    return any(not option.why_not for option in full_actions(holding, name))


@task
def turn_snap_card(run: Turn) -> None:
    drawn = run.draw(REFEREE, 1, "as the Snap-fire card")
    run.discard(drawn)
    if run.board.ending or not drawn:
        return
    run.set(snap=Snap(drawn[0]))
    run.say(f"The Snap-fire card is {drawn[0]}: {counted(drawn[0].face, 'Pip')}.", RULE)
    if not run.board.setup.late_matches:
        _ask_for_matches(run)
    run.then(open_bidding)


def _ask_for_matches(run: Turn) -> None:
    for name in run.board.order:
        run.then(call_match, name)


def _closeness(held: Card, turned: Card) -> int:
    return 2 if held.suit is turned.suit else int(held.red == turned.red)


@task
def call_match(run: Turn, name: str) -> None:
    snap, combatant = _snap(run.board), run.who(name)
    held = (*combatant.pool, *combatant.prepared)
    matches = [card for card in held if card.face == snap.card.face and not card.half]
    if not (matches and _can_act(run.board, name)):
        return
    best = max(matches, key=lambda card: _closeness(card, snap.card))
    unready = "" if _has_a_full_action(run.board, name) else "Nothing is ready for one."
    options = [
        Option(PASS, "Say nothing"),
        Option("half", f"Snap! Play {snap.card} as a Half-Action"),
        Option(
            "full", f"Snap! Take a Full Action, which must play {snap.card} and {best}", unready
        ),
    ]
    prompt = f"{best} matches the Snap-fire card. Calling it leaves nobody else a Moment."
    chosen = run.choose(name, MATCH, prompt, options)
    if chosen != PASS:
        run.set(snap=replace(snap, calls=snap.calls | {name: Call(best, chosen == "full")}))
        run.say(f"{name} calls a match, with {best}.", RULE)


def _tide_of(board: Board, name: str) -> str:
    return "Ebbing" if board.side(name) == board.tide.ebbing else "Flowing"


def may_bid(board: Board, name: str) -> bool:
    """Whether the initiative system lets someone bid without paying a blind."""
    system, pips = board.setup.initiative, _snap(board).card.face
    flowing = _tide_of(board, name) == "Flowing"
    if system is Initiative.POOL:
        return len(board.who(name).pool) > (pips / 2 if flowing else pips)
    if system is Initiative.CARD:
        return standing(board, name)[0] > (reduce_whole(pips) if flowing else pips)
    if system is Initiative.SCORED:
        return standing(board, name)[0] >= (2 * reduce_whole(pips) if flowing else pips)
    if system is Initiative.SPOTLIGHT:
        side = board.allies(name)[:: -1 if board.setup.backwards else 1]
        lit = _IN_THE_SPOTLIGHT[_tide_of(board, name)]
        return (side.index(name) - lit * (board.phases - 1)) % len(side) < lit
    return system is Initiative.DIRECTED


def blind_of(board: Board, name: str) -> int:
    pips = _snap(board).card.face
    return reduce_whole(pips) if _tide_of(board, name) == "Flowing" else pips


@task
def open_bidding(run: Turn) -> None:
    board, snap = run.board, _snap(run.board)
    if snap.calls:
        run.then(award_match)
        return
    ready = [n for n in board.order if _can_act(board, n) and _has_a_full_action(board, n)]
    bidders = [name for name in ready if may_bid(board, name)]
    while bidders and board.setup.initiative is Initiative.DIRECTED:
        options = [Option("", "All of them"), *(Option(n, f"Not {n}") for n in bidders)]
        left_out = run.choose(REFEREE, "snap bidders", f"May {listed(bidders)} bid?", options)
        if not left_out:
            break
        bidders.remove(left_out)
    run.set(snap=replace(snap, bidders=tuple(bidders)))
    run.say(f"By {board.setup.initiative} initiative, {listed(bidders) or 'nobody'} may bid.", RULE)
    blinds = board.setup.snap_blind or board.setup.initiative is Initiative.PAY
    for name in ready:
        if blinds and name not in bidders:
            run.then(pay_blind, name)
        run.then(make_bid, name)
    run.then(close_bidding)


def _pay(run: Turn, name: str, amount: int, currency: Currency) -> None:
    facet, why = paying_facet(run.board, name), Reason.INITIATIVE.of()
    run.change(name, pay(run.who(name).sheet, amount, currency, facet, why))


@task
def pay_blind(run: Turn, name: str) -> None:
    price, store = blind_of(run.board, name), f"{paying_facet(run.board, name)} Sway"
    held = most_of(run.board, name, Pledge.SWAY)
    options = [
        Option(PASS, "Stay out"),
        Option("pay", f"Pay {price} {store}", f"They have only {held}." if held < price else ""),
    ]
    if run.choose(name, BLIND, "Pay the blind, to be allowed to bid?", options) != PASS:
        snap = _snap(run.board)
        run.set(snap=replace(snap, bidders=(*snap.bidders, name)))
        run.say(f"{name} pays the blind, and may bid.", RULE)
        _pay(run, name, price, Currency.FACET)


def most_of(board: Board, name: str, pledge: Pledge) -> int:
    """Return the most that someone can bid in something."""
    sheet = board.who(name).sheet
    if pledge is Pledge.LIMIT:
        return int(WoundLevel.CARNAGE) if board.foes(name) else 0
    if pledge.currency is None:
        return _MOST_LEVELS
    if stress.shocked(sheet):
        return 0
    held = {
        Pledge.SWAY: sheet.sway(paying_facet(board, name)),
        Pledge.CHI: sheet.chi if sheet.heroic else 0,
        Pledge.YARN: reduce_whole(sheet.chi) if sheet.tier.max_chi == "Super-Value" else 0,
        Pledge.TWISTS: min(sheet.character.twists, MOST_TWISTS),
    }
    return max(int(held[pledge]), 0)


def least_to_lead(board: Board, name: str, pledge: Pledge) -> int | None:
    """Return the smallest bid in something that would be the highest, if someone can make it."""
    amounts, to_beat = range(1, most_of(board, name, pledge) + 1), _snap(board).to_beat
    place = bisect_right(amounts, to_beat, key=lambda amount: Bid(pledge, amount).worth)
    return amounts[place] if place < len(amounts) else None


@task
def make_bid(run: Turn, name: str) -> None:
    board, snap = run.board, _snap(run.board)
    if name not in snap.bidders:
        return
    labels = {
        Pledge.SWAY: f"Pay {paying_facet(board, name)} Sway",
        Pledge.SUCCESSES: "Promise Success Levels",
        Pledge.FAILURES: "Take Failure Levels, and still succeed",
        Pledge.LIMIT: "Name a Wound Limit, and pay for it in Pips",
    }
    options = [Option(PASS, "Pass, and take a Half-Action")]
    for pledge in Pledge:
        if most_of(board, name, pledge):
            options.append(Option(pledge.value, labels.get(pledge, f"Pay {pledge}")))
    lead = f"{snap.leader} leads with {snap.bids[snap.leader]}." if snap.bids else "No bids yet."
    chosen = run.choose(name, BID, f"Bid for {snap.card} and the Full Action? {lead}", options)
    if chosen == PASS:
        return
    bid = Bid(Pledge(chosen), _amount(run, name, Pledge(chosen)))
    run.set(snap=replace(snap, bids=snap.bids | {name: bid}))
    run.say(f"{name} bids {bid}, worth {number(bid.worth)} Chi.", RULE)


def _amount(run: Turn, name: str, pledge: Pledge) -> int:
    most, leading = most_of(run.board, name, pledge), least_to_lead(run.board, name, pledge)
    hint = f"It takes {Bid(pledge, leading)} to lead." if leading else "No such bid would lead."
    if pledge is not Pledge.LIMIT:
        return run.choose_number(name, AMOUNT, f"How much is bid? {hint}", 1, most)
    options = (Option(str(level), str(WoundLevel(level))) for level in range(1, most + 1))
    return int(run.choose(name, "snap limit", f"Which Wound Limit? {hint}", options))


@task
def close_bidding(run: Turn) -> None:
    snap = _snap(run.board)
    if bid := snap.bids.get(snap.leader):
        run.say(f"{snap.leader} has the highest bid: {bid}.", RULE)
        if currency := bid.pledge.currency:
            _pay(
                run,
                snap.leader,
                min(bid.amount, most_of(run.board, snap.leader, bid.pledge)),
                currency,
            )
    if run.board.setup.late_matches:
        _ask_for_matches(run)
    run.then(award_bid)


def _hand_over(run: Turn, name: str) -> None:
    """Move the card from the discards to its winner's Pool, and give them the first Moment."""
    board, snap = run.board, _snap(run.board)
    if snap.card in board.deck.discards:
        run.set(deck=replace(board.deck, discards=less(board.deck.discards, [snap.card])))
        run.put(name, pool=(*run.who(name).pool, snap.card))
    others = (other for other in board.waiting if other != name)
    run.set(snap=replace(snap, winner=name, course=course_of(board, name)), waiting=(name, *others))


@task
def award_match(run: Turn) -> None:
    snap = _snap(run.board)
    name = max(snap.calls, key=lambda caller: _closeness(snap.calls[caller].card, snap.card))
    closest = ", being the closest in suit and colour," if len(snap.calls) > 1 else ""
    run.say(f"{name}'s match{closest} takes {snap.card}. The Phase ends with their Action.", RULE)
    _hand_over(run, name)
    run.set(waiting=(name,))
    if snap.leader not in ("", name):
        run.say(f"A match beats {snap.leader}'s winning bid.", RULE)
        run.then(fail_snap, snap.leader)


@task
def award_bid(run: Turn) -> None:
    snap = _snap(run.board)
    if snap.calls:
        run.then(award_match)
        return
    if not snap.bids:
        run.say(f"Nobody bids, so {snap.card} is discarded, and all have Half-Actions.", RULE)
        return
    name, bid = snap.leader, snap.bids[snap.leader]
    run.set(waiting=tuple(sorted(run.board.waiting, key=lambda other: other not in snap.bids)))
    _hand_over(run, name)
    run.say(f"{name} takes {snap.card} as one of the draws of a Full Action.", RULE)
    if bid.pledge is Pledge.FAILURES:
        run.mark(name, levels=run.player(name).levels - bid.amount)
    for other in snap.bids:
        if other != name:
            run.then(pay_half, other)


@task
def pay_half(run: Turn, name: str) -> None:
    """Let someone who was outbid buy a Half-Action. A promise binds only the winner."""
    bid = _snap(run.board).bids[name]
    half, currency = Bid(bid.pledge, bid.amount // 2), bid.pledge.currency
    if not (currency and half.amount):
        return
    short = "They no longer have it." if most_of(run.board, name, bid.pledge) < half.amount else ""
    options = [Option("pay", f"Pay {half}", short), Option(PASS, "Sit out this Phase")]
    if run.choose(name, HALF, "Outbid. Pay half the bid for a Half-Action?", options) == PASS:
        run.say(f"{name} sits out this Phase.", RULE)
        run.set(waiting=tuple(other for other in run.board.waiting if other != name))
        run.then(miss_moment, name)
    else:
        run.say(f"{name} pays half their bid for a Half-Action.", RULE)
        _pay(run, name, half.amount, currency)
