"""Who acts first."""

from t13book.character.figures.annexes import AnnexSheet
from t13book.character.model.ledger_lines import Reason
from t13book.character.paying import pay
from t13book.character.stress import stress
from t13book.character.uses import style_hooks
from t13book.combat.state.play import less
from t13book.core.decisions import Option
from t13book.core.errors import T13Error
from t13book.core.words import counted, listed, number
from t13book.ordeal.setup.kinds import Initiative
from t13book.ordeal.state.board import Board
from t13book.ordeal.state.run import Turn, task
from t13book.rules.boons import reduce_whole
from t13book.rules.cards import by_rank
from t13book.rules.facets import Facet
from t13book.rules.sway.currencies import SCORE_BOUGHT, Currency

_PAYABLE = (Initiative.POOL, Initiative.CARD, Initiative.SCORED)


def _scored(board: Board, name: str) -> AnnexSheet:
    """Return what Scored initiative looks at. Anyone who lacks the Annex named uses Zeal."""
    sheet = board.who(name).sheet
    try:
        return sheet.annex(board.setup.scored_by)
    except T13Error:
        return sheet.annex(Facet.ZEAL)


def paying_facet(board: Board, name: str) -> Facet:
    """Return the Facet whose Sway someone pays to act sooner."""
    return _scored(board, name).channel or Facet.ZEAL


def standing(board: Board, name: str) -> tuple[float, int]:
    """Return someone's initiative, and what breaks a tie."""
    combatant, player, system = board.who(name), board.players[name], board.setup.initiative
    held = len(combatant.pool)
    prepared = len(combatant.prepared)
    held += sum(
        style_hooks.initiative.each(board.reserve(name), prepared, combatant.reserve.filled)
    )
    for other in combatant.put_by:
        style = combatant.styled(other.style)
        held += sum(style_hooks.initiative.each(style, len(other.cards), other.filled))
    if system is Initiative.SCORED:
        boon = _scored(board, name).boon
        return (0 if board.setup.rolled else boon.score) + player.bid, int(boon)
    cards = sum(card.face for card in player.aside)
    return {Initiative.POOL: held, Initiative.CARD: cards}.get(system, 0) + player.bid, held


def set_order(run: Turn) -> None:
    """Put this Phase's Moments in order. A tie that is left goes round the table."""
    board, setup, names = run.board, run.board.setup, run.board.present()
    if setup.initiative in (Initiative.SPOTLIGHT, Initiative.DIRECTED):
        order, shown = names[::-1] if setup.backwards else names, {}
    else:
        figures = {name: standing(board, name) for name in names}
        order = sorted(names, key=figures.__getitem__, reverse=True)
        shown = {name: f" ({number(figure[0])})" for name, figure in figures.items()}
    why = ""
    if board.phases == 1 and setup.surprise:
        order.sort(key=lambda name: board.side(name) != setup.side(setup.surprise))
        why = f" Surprise puts {setup.side(setup.surprise)} first."
    elif board.phase == 1 and board.round > 1 and order:
        opener = max(order, key=lambda name: len(board.who(name).pool))
        order.sort(key=lambda name: name != opener)
        why = f" {opener} has the largest Pool, and opens the Round."
    run.set(order=tuple(order), waiting=tuple(order))
    named = [name + shown.get(name, "") for name in order[:8]]
    if len(order) > 8:
        named.append("the rest")
    line = "the Referee picks who acts" if setup.initiative is Initiative.DIRECTED else ""
    run.say(f"Phase {board.phase}: {line or listed(named, 'then')}.{why}", "Initiative")


@task
def bid_for_initiative(run: Turn, name: str) -> None:
    """Settle what lasts the Round: cards set aside, Sway paid and dice rolled."""
    setup = run.board.setup
    run.mark(name, bid=0)
    if not run.board.able(name):
        return
    if setup.initiative is Initiative.CARD:
        set_aside(run, name, least=1)
    if setup.initiative is Initiative.PAY or (setup.paid and setup.initiative in _PAYABLE):
        _pay(run, name)
    if setup.initiative is Initiative.SCORED and setup.rolled:
        source = _scored(run.board, name)
        rolled = run.roll(name, source.die, f"for {name}'s initiative")
        run.mark(name, bid=run.player(name).bid + rolled)
        run.say(f"{name} rolls {source.name}'s {source.die}: {number(rolled)}.", "Initiative")


def set_aside(run: Turn, name: str, least: int) -> None:
    held = by_rank((*run.player(name).aside, *run.who(name).pool))
    prompt = "Set cards aside for initiative. The most Pips act first."
    chosen = run.choose_cards(name, "set aside", prompt, held, least, len(held))
    run.put(name, pool=less(held, chosen))
    run.mark(name, aside=chosen)
    pips = counted(sum(card.face for card in chosen), "Pip")
    run.say(f"{name} sets aside {listed(chosen) or 'nothing'}: {pips}.", "Initiative")


@task
def swap_initiative(run: Turn, name: str) -> None:
    aside, before = run.player(name).aside, standing(run.board, name)[0]
    options = [
        Option("keep", f"Keep {listed(aside) or 'none'}"),
        Option("swap", "Change them", "" if aside or run.who(name).pool else "There are no cards."),
    ]
    hopeful = run.board.setup.second_moments and run.player(name).again != run.board.phases
    prompt = "Change the cards set aside for initiative?"
    if hopeful:
        prompt += " Fewer Pips would earn a second Moment."
    if run.choose(name, "swap", prompt, options) == "keep":
        return
    set_aside(run, name, least=0)
    board, after = run.board, standing(run.board, name)[0]
    if hopeful and run.player(name).aside and after < before and name not in board.waiting:
        place = sum(standing(board, waiting)[0] >= after for waiting in board.waiting)
        run.set(waiting=(*board.waiting[:place], name, *board.waiting[place:]))
        run.mark(name, again=board.phases)
        text = f"The count has yet to fall from {number(before)} to {number(after)}"
        run.say(f"{text}, so {name} has a second Moment in this Phase.", "Initiative")


def _pay(run: Turn, name: str) -> None:
    setup, sheet = run.board.setup, run.who(name).sheet
    facet = paying_facet(run.board, name)
    currencies = [Currency.FACET]
    if setup.with_chi and sheet.heroic:
        currencies.append(Currency.CHI)
    if setup.with_yarn and sheet.tier.max_chi == "Super-Value":
        currencies.append(Currency.YARN)
    for currency in currencies if not stress.shocked(sheet) else ():
        sheet, per_unit = run.who(name).sheet, SCORE_BOUGHT[currency]
        stores = {Currency.CHI: sheet.chi, Currency.YARN: reduce_whole(sheet.chi)}
        held = max(stores.get(currency, sheet.sway(facet)), 0)
        store = facet.lore.sway if currency is Currency.FACET else currency
        prompt = f"Pay {store} to act sooner this Round? {name} has {number(held)}"
        prompt += f", and each counts as {per_unit}." if per_unit > 1 else "."
        if paid := run.choose_number(name, "bid", prompt, 0, held):
            run.change(name, pay(sheet, paid, currency, facet, Reason.INITIATIVE.of()))
            run.mark(name, bid=run.player(name).bid + paid * per_unit)
            run.say(f"That adds {number(paid * per_unit)} to {name}'s initiative.", "Initiative")
