"""What the shown character thinks of other people. Each change is saved at once."""

from markupsafe import Markup

from t13book.character import Sheet, social
from t13book.character.change import Change
from t13book.character.social.impressions import noted
from t13book.core.errors import T13Error
from t13book.rules.social import bounded
from t13book.widgets.kit import action
from t13book.widgets.sheet.playing import Playing


class Impressions(Playing):
    def _other(self, key: str) -> Sheet:
        if not key or key == self.stand.key:
            raise T13Error("Choose someone else from the roster.")
        return self.stand.book.sheet(key)

    def _both(self, what: str, own: Change, key: str, theirs: Sheet) -> None:
        stand = self.stand
        stand.share(what, {stand.key: stand.hosting(own), key: (self._other(key), theirs)})

    @action
    def meet(self, who: str = "", name: str = "", alias: str = "") -> Markup:
        """`who` is a roster key. A `name` is for anyone else, and only this sheet notes them."""
        sheet, name, alias = self.stand.sheet, name.strip(), alias.strip()
        if bool(who) == bool(name):
            raise T13Error("Either choose someone from the roster, or type a name.")
        other = self._other(who) if who else None
        name = other.name if other else name
        if noted(sheet, name):
            raise T13Error(f"{sheet.name} has met {name} already.")
        own = social.hold(sheet, alias or other or name, name=name)
        if other is None:
            return self._done(own, f"meeting {name}")
        theirs = social.hold(other, sheet)
        self._both(f"meeting {name}", own, who, theirs.sheet)
        return self._outcome((*own.steps, *theirs.steps))

    @action(repeats=True)
    def shift_view(self, name: str, by: int) -> None:
        sheet = self.stand.sheet
        to = bounded(social.impression(sheet, name).current + by)
        self._record(social.hold(sheet, name, to), f"a change in the view of {name}")

    @action
    def forget_view(self, name: str) -> None:
        self._record(social.forget(self.stand.sheet, name), f"forgetting {name}")

    @action
    def social_action(self, deed: str, whom: str, result: str, aim: str, levels: str) -> Markup:
        done = social.act(
            self.stand.sheet, deed, self._other(whom), result, aim=aim, levels=levels or 0
        )
        self._both("that Social Action", done, whom, done.listener)
        return self._outcome(done.steps)

    @action
    def grow_closer(self, whom: str) -> Markup:
        done = social.grow_closer(self.stand.sheet, self._other(whom))
        self._both("growing closer", done, whom, done.listener)
        return self._outcome(done.steps)

    @action
    def settle_views(self) -> Markup:
        return self._done(social.end_scene(self.stand.sheet), "ending the Scene")
