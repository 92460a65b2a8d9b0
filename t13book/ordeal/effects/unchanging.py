"""The Unchanging Edges that come into play as someone draws, waits or gets past something."""

from t13book.character import Sheet, claims, ledger, limited, offers, stress
from t13book.character.annexes import AnnexSheet
from t13book.character.kinds import Span
from t13book.character.ledger import Store
from t13book.character.ledger_lines import Reason
from t13book.character.shapes import AnnexType
from t13book.combat.play import less
from t13book.core.decisions import Option
from t13book.core.words import counted, listed
from t13book.ordeal.pieces import PIPS_PER_GRT
from t13book.ordeal.run import Turn, task
from t13book.rules.sway.entries import covering

NOURISHED_WAITING, STEPPING, TRANQUILLITY, STAGNATION, ADVANCE = 5, 10, 11, 12, 19
_RULE, FLOW = "I-Ching", "Tranquillity"


def flowing(sheet: Sheet) -> bool:
    """Whether Tranquillity has been paid for in this Scene."""
    return FLOW in sheet.character.used and sheet.unchanging_is(TRANQUILLITY)


def prosper(run: Turn, name: str, source: AnnexSheet) -> float:
    """Offer to draw for a Talent with the Personality's Boon, and return the cards gained."""
    sheet = run.who(name).sheet
    if source.type is not AnnexType.TALENT or not sheet.unchanging_is(offers.PROSPERING):
        return 0
    more = sheet.personality.boon.draw - source.boon.draw
    if more <= 0 or limited.why_not(sheet, edge := claims.edge_name(sheet, offers.PROSPERING)):
        return 0
    options = [Option("no", "Not now"), Option("yes", f"Draw {counted(more, 'more card')}")]
    prompt = f"Once a Scene, {source.name} can use the Personality's Boon."
    if run.choose(name, "prosper", prompt, options) == "no":
        return 0
    run.say(f"Prospering, {source.name} uses Boon {sheet.personality.boon}.", _RULE)
    run.change(name, limited.use(sheet, edge, Span.SCENE))
    return more


def idle_draw(sheet: Sheet) -> float:
    """Return what Stepping draws in a Moment that is spent Waiting or lost to GRT."""
    return sheet.personality.draw if sheet.unchanging_is(STEPPING) else 0


def nourish(run: Turn, name: str) -> None:
    """Have Nourished Waiting draw cards against the GRT, and then the RT, of someone idle."""
    one = run.who(name)
    chips = one.grt or one.rt or one.descendant_grt
    if not (chips and one.sheet.unchanging_is(NOURISHED_WAITING)):
        return
    if not (drawn := run.draw(name, claims.rung(one.sheet, "draw"), "for Nourished Waiting")):
        return
    run.discard(drawn)
    pips, paid = sum(card.face for card in drawn), []

    def left(held: dict[str, int], price: int, kind: str) -> dict[str, int]:
        nonlocal pips
        kept: dict[str, int] = {}
        for key, count in held.items():
            gone = min(count, pips // price)
            pips -= gone * price
            paid.extend([f"{gone} of {key}'s {kind}"] * bool(gone))
            kept |= {key: count - gone} if count > gone else {}
        return kept

    grt = left({name: one.grt}, PIPS_PER_GRT, "GRT").get(name, 0)
    owned = left(one.descendant_grt, PIPS_PER_GRT, "GRT")
    run.put(name, grt=grt, descendant_grt=owned, rt=left(one.rt, 1, "RT"))
    text = f"Nourished Waiting plays {listed(drawn)}, which pays off {listed(paid) or 'nothing'}."
    run.say(text, _RULE)


def offer_trade(run: Turn, name: str, drawn: int) -> None:
    sheet = run.who(name).sheet
    if drawn > 0 and (sheet.unchanging_is(offers.TAMING_POWER) or sheet.unchanging_is(STAGNATION)):
        run.then(trade_card, name, drawn)


@task
def trade_card(run: Turn, name: str, drawn: int) -> None:
    """Let someone give up one of the last cards that they drew, for Chi or for Tao Sway."""
    one = run.who(name)
    tames = one.sheet.unchanging_is(offers.TAMING_POWER)
    worth = f"{claims.rung(one.sheet, 'score')} Chi" if tames else "its Pips in Yang or Yin"
    prompt = f"Give up a card that was just drawn, for {worth}?"
    if not (gone := run.choose_cards(name, "trade", prompt, one.pool[-drawn:], 0, 1)):
        return
    run.put(name, pool=less(one.pool, gone))
    run.discard(gone)
    if tames:
        tame(run, name, str(gone[0]))
    else:
        tao = Store.YANG if gone[0].red else Store.YIN
        run.say(f"With Stagnation, {name} gives up {gone[0]} for its Pips in {tao}.", _RULE)
        run.change(
            name, ledger.receive(one.sheet, gone[0].face, Reason.EFFECT.of("Stagnation"), tao)
        )


def tame(run: Turn, name: str, what: str) -> None:
    sheet = run.who(name).sheet
    chi = claims.rung(sheet, "score")
    run.say(f"With Taming Power, {name} gives up {what} for {chi} Chi.", _RULE)
    run.change(name, ledger.receive(sheet, chi, Reason.EFFECT.of("Taming Power")))


def followers(run: Turn, name: str, behind: list[str], what: str) -> list[str]:
    """Ask whom someone with Advance takes along, and pay for a group of that size."""
    sheet, taken = run.who(name).sheet, list[str]()
    while behind and sheet.unchanging_is(ADVANCE):
        chi = covering("group_size", len(taken) + 2).chi
        poor = stress.why_not_pay(sheet, chi)
        options = [Option(one, f"{one}, for {chi} Chi in all", poor) for one in behind]
        prompt = f"Does {name} take anyone{' else' * bool(taken)} past {what}?"
        if not (chosen := run.choose(name, "follower", prompt, [Option("", "Nobody"), *options])):
            break
        taken, behind = [*taken, chosen], [one for one in behind if one != chosen]
    if taken:
        group = covering("group_size", len(taken) + 1)
        run.say(f"With Advance, {name} takes {listed(taken)} past {what}.", _RULE)
        run.change(name, ledger.spend(sheet, group.chi, Reason.EFFECT.of("Advance")))
    return taken
