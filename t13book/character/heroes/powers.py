"""The powers that a Hero uses from the sheet. Those of the Hand are with Wyrd Tarot."""

from t13book.character import ledger, paying, purchases
from t13book.character.change import Account, Change
from t13book.character.figures import kept
from t13book.character.ledger import Store
from t13book.character.model.held import POWERS
from t13book.character.model.kinds import Power
from t13book.character.model.ledger_lines import Reason
from t13book.character.sheet import Sheet
from t13book.core.errors import T13Error
from t13book.core.names import fold, whole
from t13book.core.steps import Step
from t13book.core.words import counted, number
from t13book.rules import sway
from t13book.rules.boons import reduce_whole, value
from t13book.rules.cards import Card, card
from t13book.rules.sway.currencies import SCORE_BOUGHT, Currency

RULE = "Hero's powers"
METAMAGIC_CHI = {"full": 101, "limited": 66}


def has(sheet: Sheet, power: Power) -> bool:
    """Whether the Referee has granted a Hero a power. Yarn-Tellers can all side-step."""
    born_with = power is Power.QUANTUM_DODGING and sheet.tier.max_chi == "Super-Value"
    return sheet.heroic and (born_with or power in sheet.character.powers)


def why_not(sheet: Sheet, power: Power | None = None) -> str:
    """Say why someone cannot use a power or, given none, one that every Hero has."""
    if not sheet.heroic:
        return f"That is for Heroes and those above them, and {sheet.name} is a {sheet.kind}."
    if sheet.character.death:
        return f"{sheet.name} has died."
    if power and not has(sheet, power):
        return f"The Referee has not granted {sheet.name} {power}."
    return ""


def check(sheet: Sheet, power: Power | None = None) -> None:
    if reason := why_not(sheet, power):
        raise T13Error(reason)


def grant(sheet: Sheet, power: str, granted: bool = True) -> Change:
    """Give a Hero one of the powers that only some have, or take it away.

    >>> import t13book as t13
    >>> from t13book.character.heroes import powers
    >>> powers.grant(t13.sample("Ser Anwen"), "Metamagic")
    <Ser Anwen: Ser Anwen now has Metamagic.>
    """
    check(sheet)
    named = Power.parse(power)
    others = tuple(held for held in sheet.character.powers if held is not named)
    after = sheet.character.but(powers=(*others, named) if granted else others)
    text = f"{sheet.name} {'now' if granted else 'no longer'} has {named}."
    return Change(sheet.showing(after), (Step(text, RULE),))


def boost(sheet: Sheet, ally: Sheet, chi: int | str) -> tuple[Change, Sheet]:
    """Pay Chi for an ally's next roll or cards in this Scene. The ally's sheet comes second.

    >>> import t13book as t13
    >>> from t13book.character.heroes import powers
    >>> paid, mara = powers.boost(t13.sample("Ser Anwen"), t13.sample("Mara Quill"), 2)
    >>> paid.sheet.chi, mara.character.kept[0].amount
    (28, 2)
    """
    check(sheet)
    amount, effect = whole(chi, "The Chi", 1, kept.MOST_KEPT), POWERS["lent"]
    paid = ledger.spend(sheet, amount, Reason.EFFECT.of(f"Boosted {ally.name}"))
    held = kept.amount(ally.character, effect) + amount
    score = held * SCORE_BOUGHT[Currency.CHI]
    text = f"{ally.name}’s next roll has +{score} Score, or their cards +{counted(held, 'Pip')}."
    boosted = ally.showing(kept.keeping(ally.character, effect, held))
    return Change(paid.sheet, (*paid.steps, Step(text, RULE))), boosted


def million_to_one(sheet: Sheet) -> Change:
    """Spend all of a Hero's Chi as Yarn, as a last resort.

    >>> import t13book as t13
    >>> from t13book.character.heroes import powers
    >>> powers.million_to_one(t13.sample("Ser Anwen")).steps[1].text
    '30 Chi Reduces to 7 Yarn, which is worth a change of 26 Chi on the Sway Table.'
    """
    check(sheet)
    yarn = reduce_whole(sheet.chi)
    if not yarn:
        raise T13Error(f"{sheet.name} has no Chi to spend as Yarn.")
    paid = ledger.spend(sheet, sheet.chi, Reason.EFFECT.of("A Million-To-One-Shot"))
    worth = (
        f"{number(sheet.chi)} Chi Reduces to {number(yarn)} Yarn, which is worth a change of "
        f"{number(value(yarn))} Chi on the Sway Table."
    )
    told = Step("Tell how the million-to-one chance comes off.", RULE, prompt=True)
    return Change(paid.sheet, (*paid.steps, Step(worth, "Yarn"), told))


def scale_for_tao(sheet: Sheet) -> Change:
    """Buy a step of Scale with full stores of Yin and Yang, in place of Chi.

    >>> import t13book as t13
    >>> from t13book.character.heroes import powers
    >>> anwen = t13.sample("Ser Anwen")
    >>> powers.scale_for_tao(anwen.edit(yin=anwen.max_yin, yang=anwen.max_yang)).sheet.block.scale
    1
    """
    check(sheet)
    larger = purchases.a_step_larger(sheet)
    account, cause = Account(sheet.showing(larger)), Reason.SCALE.of(number(sheet.block.scale + 1))
    for store in (Store.YIN, Store.YANG):
        account.take(ledger.spend(account.sheet, store.limit(sheet), cause, store))
    account.steps.append(Step(f"{sheet.name} rises to Scale {sheet.block.scale + 1}.", "Scale"))
    return account.change()


def shapeshift(sheet: Sheet, lea: str | Card | None) -> Change:
    """Take the form of a Lea card, which leaves the Hand if it is there. None ends the form.

    >>> import t13book as t13
    >>> from t13book.character.heroes import powers
    >>> powers.shapeshift(t13.sample("Ser Anwen").edit(powers="Shapeshifting"), "9H").steps[0].text
    'Ser Anwen takes the form of the 9♥: +9 to each Score that suits it.'
    """
    character = sheet.character
    if lea is None:
        step = Step(f"{sheet.name} is in their own shape again.", RULE)
        return Change(sheet.showing(character.but(form=None)), (step,))
    check(sheet, Power.SHAPESHIFTING)
    form, hand = card(lea), list(character.hand)
    if form in hand:
        hand.remove(form)
    text = f"{sheet.name} takes the form of the {form}: +{form.face} to each Score that suits it."
    return Change(sheet.showing(character.but(form=form, hand=tuple(hand))), (Step(text, RULE),))


def metamagic(sheet: Sheet, what: str = "full") -> Change:
    """Work what the setting forbids: "full", "limited", or one effect with how long it lasts.

    >>> import t13book as t13
    >>> from t13book.character.heroes import powers
    >>> mage = t13.sample("Ser Anwen").edit(powers="Metamagic", chi=100)
    >>> powers.metamagic(mage, "limited").sheet.chi
    34
    """
    check(sheet, Power.METAMAGIC)
    if fold(what) in METAMAGIC_CHI:
        chi = METAMAGIC_CHI[fold(what)]
        steps = [Step(f"Forbidden magic or technology costs {chi} Chi in its {what} form.", RULE)]
    else:
        cost = sway.cost(what, rules=sheet.rules)
        if not any(part.column == "extend_duration" for part in cost.parts):
            raise T13Error("Say how long it lasts, as in “telepathy, for 1 hour”.")
        chi, steps = cost.chi, list(cost.steps[: len(cost.parts)])
    paid = paying.pay(sheet, chi, what=Reason.EFFECT.of(Power.METAMAGIC))
    return Change(paid.sheet, (*steps, *paid.steps))
