"""Dying, the ways out of it, and a Hero's powers, from the Play view."""

from collections.abc import Callable

from markupsafe import Markup

from t13book.character import Sheet
from t13book.character.heroes import memories, powers, saves
from t13book.combat.wounds import afterlives, dying
from t13book.rules.testing import Outcome
from t13book.widgets.kit import action
from t13book.widgets.sheet.playing import Embodied


class Hero(Embodied):
    @action
    def negate_death(self) -> Markup:
        return self._once(lambda: dying.negate(self.stand.equipped), "Chi Negation")

    @action
    def quantum_dodge(self, seconds: str = "0") -> Markup:
        return self._once(lambda: dying.dodge(self.stand.equipped, seconds), "the side-step")

    @action
    def let_die(self) -> Markup:
        return self._once(lambda: dying.die(self.stand.equipped), "their death")

    @action
    def spend_burst(self, yarn: str, what: str) -> Markup:
        return self._once(lambda: dying.spend_burst(self.stand.equipped, yarn, what), what)

    @action
    def go_on(self, afterlife: str) -> Markup:
        name, _, incarna = afterlife.partition(": ")
        return self._once(lambda: afterlives.enter(self.stand.equipped, name, incarna), name)

    @action
    def grant_power(self, power: str, granted: bool) -> None:
        self._record(powers.grant(self.stand.equipped, power, granted), f"granting {power}")

    @action
    def boost_ally(self, key: str, chi: str) -> Markup:
        self.stand.book.poll()
        hero, ally = self.stand.equipped, self.stand.book.sheet(key)
        paid, boosted = powers.boost(hero, ally, chi)
        changes = {self.stand.key: (hero, paid.sheet), key: (ally, boosted)}
        return self._told(paid.steps, self.stand.share(f"boosting {ally.name}", changes))

    @action
    def million_to_one(self) -> Markup:
        return self._once(
            lambda: powers.million_to_one(self.stand.equipped), "a Million-To-One-Shot"
        )

    @action
    def scale_for_tao(self) -> Markup:
        return self._once(lambda: powers.scale_for_tao(self.stand.equipped), "raising Scale")

    @action
    def shapeshift(self, lea: str | None = None) -> Markup:
        return self._done(powers.shapeshift(self.stand.equipped, lea), "the change of shape")

    @action
    def metamagic(self, what: str) -> Markup:
        return self._done(powers.metamagic(self.stand.equipped, what), "Metamagic")

    @action
    def remember(self, memory: str) -> Markup:
        return self._once(lambda: memories.remember(self.stand.equipped, memory), memory)

    @action
    def forget(self) -> Markup:
        return self._done(memories.forget(self.stand.equipped), "letting the memories go")

    @action
    def make_save(self) -> Markup:
        return self.mark_moment(None)

    def mark_moment(self, crisis: Outcome | None) -> Markup:
        return self._together(lambda own, others: saves.make(own, others, crisis), "a Save")

    @action
    def reload_save(self, seconds: str) -> Markup:
        return self._together(lambda own, others: saves.reload(own, seconds, others), "a Reload")

    def _together(self, play: Callable[[Sheet, list[Sheet]], saves.Together], what: str) -> Markup:
        """Do something to the whole character and, if they are in the party, to the rest of it."""
        book, key = self.stand.book, self.stand.key
        book.poll()
        keys = [other for other in book.party if other != key] if key in book.party else []
        before = [book.whole(each) for each in (key, *keys)]
        done = play(before[0], before[1:])
        sides = zip((key, *keys), before, (done.sheet, *done.others), strict=True)
        changes = {each: (was, now) for each, was, now in sides if was is not now}
        return self._told(done.steps, self.stand.share(what, changes))
