"""What a character adds to an Action: their claims, and their source's standing bonuses.

Claims go to the first use of the cards, and are paid for only then. Standing bonuses go to the
first use that is not an attack, as an attack counts its own.
"""

from collections.abc import Iterator
from dataclasses import replace

from t13book.character import Sheet, aids, claims, offers, stress, umbrals
from t13book.character.annexes import AnnexSheet
from t13book.character.offers import Offer
from t13book.combat import claiming
from t13book.core.decisions import Option
from t13book.core.words import counted, signed
from t13book.ordeal.board import Board
from t13book.ordeal.pieces import UNAIDED
from t13book.ordeal.run import Turn
from t13book.rules.facets import Facet
from t13book.rules.results import LEVEL_PIPS
from t13book.rules.testing import CardTest, Modifier
from t13book.rules.testing.modifiers import uncancelled

OBSTACLES = 39
# The table can see for itself when these apply.
_UNCLAIMED = (offers.PERSISTENCE, OBSTACLES)


def levels_kept(sheet: Sheet, gained: int, had: int = 0) -> int:
    """Return how many more Success Levels count, when an Action has `had` some already."""
    if gained <= 0:
        return gained
    if sheet.unchanging_is(offers.HUMILITY):
        return 0
    gnarls = list(aids.suppression(sheet))
    return uncancelled(had + gained, gnarls) - uncancelled(had, gnarls)


def gain_levels(run: Turn, gained: int) -> int:
    """Give the Action Success Levels, and return those that Suppression or Humility leave."""
    sheet, had = run.actor.sheet, run.action.levels
    kept = levels_kept(sheet, gained, had)
    if gained > 0:
        run.set_action(levels=had + gained)
    if kept < gained:
        humble = sheet.unchanging_is(offers.HUMILITY)
        text = f"cancels {counted(gained - kept, 'Success Level')} of {gained}."
        run.say(
            f"{'Humility' if humble else 'Suppression'} {text}", "I-Ching" if humble else "Gnarl"
        )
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


def _made(board: Board) -> list[Offer]:
    """Return the claims that have been made, and those that need nobody to make them."""
    assert board.action
    sheet = board.who(board.action.who).sheet
    if not (board.action.claims or sheet.resolved_edges or Facet.BURDEN in sheet.cores):
        return []
    return [
        one for key, one in _offered(board).items() if one.automatic or key in board.action.claims
    ]


def _standing(board: Board) -> Iterator[Modifier]:
    assert board.action
    name, source = board.action.who, _source(board)
    sheet, player = board.who(name).sheet, board.players[name]
    yield from map(claims.in_pips, aids.standing(sheet, source))
    yield from aids.standing_levels(source)
    failures = player.failures + player.ongoing.setbacks
    if failures and sheet.unchanging_is(offers.PERSISTENCE):
        yield Modifier(f"Persistence, after {counted(failures, 'failure')}", "I-Ching", 0, failures)


def expected(board: Board) -> tuple[int, int]:
    """Return the Pips that the next use to be declared would gain, and then be multiplied by.

    Dice are left out, as they are not rolled until then.
    """
    action = board.action
    if action is None or any(part.use not in UNAIDED for part in action.parts):
        return 0, 1
    struck = any(part.attack for part in action.parts)
    made = (one.modifier for one in _made(board) if one.automatic or not struck)
    found = [*_standing(board), *made]
    gained = sum(max(one.levels, 0) for one in found)
    levels = levels_kept(board.who(action.who).sheet, gained, action.levels)
    levels += sum(min(one.levels, 0) for one in found)
    pips = sum(one.score for one in found) + LEVEL_PIPS * levels
    return pips, 2 ** sum(one.halves for one in found)


def claim_option(board: Board) -> Iterator[Option]:
    assert board.action
    if all(part.use in UNAIDED and not part.attack for part in board.action.parts):
        yield Option("claim", "Claim a bonus or penalty")


def make_claim(run: Turn) -> None:
    made, name = _made(run.board), run.action.who
    spare, groups = run.actor.sheet.chi - sum(one.chi for one in made), {one.group for one in made}
    options = [Option("", "Nothing")]
    for key, one in _offered(run.board).items():
        if one not in made and not (one.group and one.group in groups):
            label = f"{key} ({one.when}): {one.effect(CardTest)}"
            options.append(Option(key, label, "There is too little Chi." * (one.chi > spare)))
    prompt = "What is claimed for these cards?"
    if chosen := run.choose(name, "claim", prompt, options):
        run.set_action(claims=(*run.action.claims, chosen))


def bring_to_bear(run: Turn) -> bool:
    """Add to the Action whatever its next use is owed, and say whether there was anything."""
    action = run.action
    if action.parts[0].attack and action.claims:
        _bring_to_attack(run)
        return True
    if action.aided or action.parts[0].use in UNAIDED:
        return False
    found = [*_standing(run.board), *_paid(run, _made(run.board))]
    run.set_action(aided=True, claims=())
    _add(run, found)
    return bool(found)


def _bring_to_attack(run: Turn) -> None:
    """Hand the claims to the attack that comes next, and add what allies give to it."""
    made, (part, *rest) = _made(run.board), run.action.parts
    assert part.attack
    own = claiming.offered(run.actor.sheet, run.board.source(run.action.who, run.action.source))
    attack = replace(part.attack, claims=tuple(one for one in run.action.claims if one in own))
    run.set_action(claims=(), parts=(replace(part, attack=attack), *rest))
    _add(run, _paid(run, [one for one in made if one.giver]))
    for one in made:
        if not (one.automatic or one.giver or one.name in own):
            run.say(
                f"{one.name} is not claimed for an attack, and costs nothing.", one.modifier.rule
            )


def _paid(run: Turn, made: list[Offer]) -> list[Modifier]:
    found = []
    for one in made:
        payer = one.giver or run.action.who
        if not (one.chi and stress.why_not_pay(run.who(payer).sheet, one.chi)):
            run.pay(payer, claims.claim(run.who(payer).sheet, one))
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
