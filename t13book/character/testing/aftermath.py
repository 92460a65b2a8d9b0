"""What effects do once a Test has come out."""

from t13book.character import enhancing
from t13book.character.change import Account
from t13book.character.stress import stress
from t13book.character.uses import claims, prompts, use_hooks
from t13book.character.uses.uses import Aftermath, Company, Use
from t13book.rules.testing import Outcome


def follow(use: Use, account: Account, outcome: Outcome, helped: Company) -> Company:
    """Apply it all, and return everyone else whom the Test has changed."""
    target = helped.get(use.target) or use.company.get(use.target)
    after = Aftermath(account.sheet, outcome, target, steps=account.steps)
    played = [card for card, _, used in outcome.cards if used]
    for source in use.sources:
        use_hooks.gain_from_use.each(source, after)
        fed = claims.feed(after, source, played)
        if fed.dimmed:
            after.say("Take the Glow's Pips off the total.", "Glow", prompt=True)
        if fed.gained:
            after.take(stress.gain(after.sheet, fed.gained))
        use_hooks.after_test.each(source, after)
        after.take(enhancing.spend(after.sheet, source.name))
    use_hooks.after_test.each(use.sheet, after)
    for claim in use.claims:
        if claim.after:
            claim.after(after)
    after.steps += prompts.for_use(use._replace(outcome=outcome))
    account.sheet = after.sheet
    if after.target and after.target is not target:
        return {**helped, use.target: after.target}
    return helped
