"""What a character adds to an Action: their claims, and their source's standing bonuses.

Claims go to the next use that is declared, and are paid for when it is carried out. Standing
bonuses count once an Action: on its attack, which counts its own, or else on its first use.
"""

from collections.abc import Container, Iterator
from dataclasses import replace

from t13book.character import Sheet, aids, claims, offers, stress, umbrals
from t13book.character.annexes import AnnexSheet
from t13book.character.offers import Offer
from t13book.combat import claiming
from t13book.core.decisions import Option
from t13book.core.words import counted, signed
from t13book.ordeal.board import Board
from t13book.ordeal.pieces import UNAIDED, Action, Part
from t13book.ordeal.run import Turn
from t13book.rules.facets import Facet
from t13book.rules.results import LEVEL_PIPS
from t13book.rules.testing import CardTest, Modifier
from t13book.rules.testing.modifiers import uncancelled

OBSTACLES = 39
# The table can see for itself when these apply.
_UNCLAIMED = (offers.PERSISTENCE, OBSTACLES)


def humble(sheet: Sheet) -> bool:
    """Whether no Success or Failure Level touches someone."""
    return sheet.unchanging_is(offers.HUMILITY)


def levels_kept(sheet: Sheet, gained: int, had: int = 0) -> int:
    """Return how many more Levels count, when an Action has `had` some Success Levels already."""
    if humble(sheet):
        return 0
    if gained <= 0:
        return gained
    gnarls = list(aids.suppression(sheet))
    return uncancelled(had + gained, gnarls) - uncancelled(had, gnarls)


def gain_levels(run: Turn, gained: int) -> int:
    """Give the Action Levels, and return those that Suppression or Humility leave."""
    sheet, had = run.actor.sheet, run.action.levels
    kept = levels_kept(sheet, gained, had)
    if gained > 0:
        run.set_action(levels=had + gained)
    if kept != gained and humble(sheet):
        kind = "Success Level" if gained > 0 else "Failure Level"
        run.say(f"Humility cancels {counted(abs(gained), kind)}.", "I-Ching")
    elif kept != gained:
        text = f"Suppression cancels {counted(gained - kept, 'Success Level')} of {gained}."
        run.say(text, "Gnarl")
    return kept


def _source(board: Board) -> AnnexSheet:
    assert board.action
    name = board.action.who
    return board.source(name, board.action.source) or board.who(name).sheet.bare(board.setup.facet)


def _offered(board: Board) -> dict[str, Offer]:
    """Return the claims of a Card Draw Test that change its total, and so suit an Action."""
    assert board.action
    name = board.action.who
    sheet = board.who(name).sheet
    others = {one: board.who(one).sheet for one in board.present() if one != name}
    ready, _ = offers.offers(sheet, [_source(board)], CardTest, others)
    foes = others.keys() - board.allies(name)
    for number in _UNCLAIMED:
        ready.pop(claims.edge_name(sheet, number), None)
    # The Referee has been asked about these, as the Action began.
    for inaccuracy in umbrals.numbered(_source(board), Facet.HERESY):
        del ready[inaccuracy]
    return {
        key: one
        for key, one in ready.items()
        if not (one.does or one.modifier.removes)
        and (not one.modifier.suit or key == offers.CRAFTERS_DIE)
        and (one.giver not in foes or one.modifier.score < 0)
        and not (one.chi and stress.why_not_pay(sheet, one.chi))
    }


def _made(board: Board, names: Container[str]) -> list[Offer]:
    return [one for key, one in _offered(board).items() if key in names] if names else []


def _standing(board: Board, attacks: bool) -> Iterator[Modifier]:
    """Yield what needs no claiming, less what an Action that `attacks` leaves to its attack."""
    assert board.action
    sheet, player = board.who(board.action.who).sheet, board.players[board.action.who]
    if not attacks:
        yield from map(claims.in_pips, aids.standing(sheet, _source(board)))
        if sheet.resolved_edges or Facet.BURDEN in sheet.cores:
            yield from (one.modifier for one in _offered(board).values() if one.automatic)
    failures = player.failures + player.ongoing.setbacks
    if failures and sheet.unchanging_is(offers.PERSISTENCE):
        yield Modifier(f"Persistence, after {counted(failures, 'failure')}", "I-Ching", 0, failures)


def expected(board: Board) -> tuple[int, int]:
    """Return the Pips that the next use to be declared is sure to gain, and be multiplied by."""
    if (action := board.action) is None:
        return 0, 1
    sheet = board.who(action.who).sheet
    found = [one.modifier for one in _made(board, action.claims)]
    if all(part.use in UNAIDED for part in action.parts):
        # The cards that are left over from a split may yet attack.
        found += _standing(board, attacks=bool(action.picked and board.foes(action.who)))
    if not found:
        return 0, 1
    levels = levels_kept(sheet, sum(max(one.levels, 0) for one in found), action.levels)
    levels += levels_kept(sheet, sum(min(one.levels, 0) for one in found))
    pips = sum(one.score for one in found) + LEVEL_PIPS * levels
    return pips, 2 ** sum(one.halves for one in found)


def make_claim(run: Turn) -> None:
    """Ask for one more claim. Each can be made once an Action."""
    action, offered = run.action, _offered(run.board)
    names = {*action.claims, *(name for part in action.parts for name in part.claims)}
    made = [one for key, one in offered.items() if key in names or one.automatic]
    spare, groups = run.actor.sheet.chi - sum(one.chi for one in made), {one.group for one in made}
    options = [Option("", "Nothing")]
    for key, one in offered.items():
        if one not in made and not (one.group and one.group in groups):
            label = f"{key} ({one.when}): {one.effect(CardTest)}"
            label += f", or on an attack {claiming.worth(one)}" * (key == claiming.ATTACKER)
            options.append(Option(key, label, "There is too little Chi." * (one.chi > spare)))
    if chosen := run.choose(action.who, "claim", "What is claimed for these cards?", options):
        run.set_action(claims=(*action.claims, chosen))


def with_claims(action: Action, part: Part) -> tuple[Part, tuple[str, ...]]:
    """Give a use the claims that are waiting, if it can take them, and return those left."""
    if part.use in UNAIDED:
        return part, action.claims
    return replace(part, claims=action.claims), ()


def bring_to_bear(run: Turn) -> bool:
    """Add to the Action whatever its next use is owed, and say whether there was anything."""
    action, (part, *rest) = run.action, run.action.parts
    if part.use in UNAIDED or (action.aided and not part.claims):
        return False
    attacks = any(one.attack for one in action.parts)
    found = [] if action.aided else list(_standing(run.board, attacks))
    made = _made(run.board, part.claims)
    if part.attack and made:
        # The attack pays for its attacker's own claims, and counts them.
        own = claiming.offered(run.actor.sheet, run.source)
        names = tuple(one.name for one in made if one.name in own)
        part = replace(part, attack=replace(part.attack, claims=names))
        for one in (one for one in made if not (one.giver or one.name in own)):
            text = f"{one.name} is not claimed for an attack, and costs nothing."
            run.say(text, one.modifier.rule)
        made = [one for one in made if one.giver]
    run.set_action(aided=True, parts=(replace(part, claims=()), *rest))
    _add(run, found := found + _paid(run, made))
    return bool(found)


def _paid(run: Turn, made: list[Offer]) -> list[Modifier]:
    found = []
    for one in made:
        payer = one.giver or run.action.who
        if not (one.chi and stress.why_not_pay(run.who(payer).sheet, one.chi)):
            run.change(payer, claims.claim(run.who(payer).sheet, one))
            found.append(one.modifier)
    return found


def _add(run: Turn, modifiers: list[Modifier]) -> None:
    name = run.action.who
    rolled = (m.rolling(run.roll(name, m.die, f"for {m.name}")) if m.die else m for m in modifiers)
    for one in rolled:
        if one.halves:
            run.say(f"{one.name} halves the Difficulty, so the Pips count double.", one.rule)
            run.set_action(times=2 * run.action.times)
            continue
        if one.suit:
            run.say(f"{one.name} gives each {one.suit.symbol} {signed(one.score)} Pips.", one.rule)
            run.set_action(crafting=one.score)
            continue
        as_pips = f", or {signed(one.score + LEVEL_PIPS * one.levels)} Pips" * bool(one.levels)
        run.say(f"{one.name}: {one.effect('Pips')}{as_pips}.", one.rule)
        pips = one.score + LEVEL_PIPS * gain_levels(run, one.levels)
        run.set_action(bonus=run.action.bonus + pips)
