"""The cards of a Wyrd Tarot Reserve, as claims: for a Test or a defence, which count only Pips."""

from collections.abc import Iterator

from t13book.character.figures.tarot import Reserved
from t13book.character.sheet import Sheet
from t13book.character.uses.uses import TESTS, Claim, Kind
from t13book.rules.cards import Suit, by_rank


def offers(owner: Sheet, kind: Kind, to_another: bool = False) -> Iterator[Claim]:
    """Yield a claim for each card of someone's Reserves that could join a kind of use."""
    for held, purpose in owner.tarot_reserves:
        suits = kind in TESTS or (kind is Kind.DEFENCE and purpose.defends)
        if not suits or (to_another and not purpose.shared):
            continue
        whose = f"{owner.name}'s " if to_another else ""
        for card in by_rank(held.laid.reserve):
            pips = card.pips(Suit.DIAMONDS)
            yield Claim(
                Reserved(held.effect, 0, laid=held.laid, card=card),
                f"for {purpose.only_for}",
                way=card.code,
                called=f"{card} of {whose or 'the '}{purpose.name}",
                score=pips,
                pips=pips,
                reserved=True,
            )
