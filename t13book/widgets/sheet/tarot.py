"""Wyrd Tarot and spreads on the shown character. Each change is saved at once."""

from markupsafe import Markup

from t13book.combat.tarot import on_sheets
from t13book.core.errors import T13Error
from t13book.core.steps import Step
from t13book.widgets.kit import action
from t13book.widgets.sheet.playing import Playing


class Tarot(Playing):
    @action
    def play_tarot(
        self, card: str, way_up: str, by: str = "", face_down: bool = False, mimic: bool = False
    ) -> Markup:
        """`by` is the roster key of whoever plays it, or blank for the Referee."""
        stand = self.stand
        stand.book.poll()
        target, player = stand.sheet, None
        if by:
            player = target if by == stand.key else stand.book.sheet(by)
        played = on_sheets.play_tarot(
            target, card, way_up == "Crossed", by=player, face_down=face_down, mimic=mimic
        )
        changes = {stand.key: stand.hosting(played)}
        if player and played.player and played.player.character != player.character:
            changes[by] = (player, played.player)
        stand.share("that Wyrd Tarot card", changes)
        return self._outcome(played.steps)

    @action
    def turn_up_tarot(self) -> Markup:
        return self._once(lambda: on_sheets.turn_up(self.stand.sheet), "turning that card up")

    @action
    def discard_tarot(self, place: int, name: str) -> None:
        """`name` makes a press on an older drawing miss, once another card is at `place`."""
        self._record(on_sheets.discard_card(self.stand.sheet, place), f"discarding {name}")

    @action
    def clear_spread(self, place: int, name: str) -> None:
        self._record(on_sheets.clear_spread(self.stand.sheet, place), f"clearing the {name}")

    @action
    def tarot_crisis(self) -> Markup:
        book = self.stand.book
        book.poll()
        wholes = book.wholes()
        changes = {
            key: (wholes[key], after)
            for key, after in on_sheets.crisis(wholes).items()
            if after.character != wholes[key].character
        }
        if not changes:
            raise T13Error("Nobody has more than one card in play, so a Crisis clears none.")
        self.stand.share("the Crisis", changes)
        text = "Every pile is cleared, but for the best card that each character had played."
        return self._outcome([Step(text, "Proficiency Crisis")])
