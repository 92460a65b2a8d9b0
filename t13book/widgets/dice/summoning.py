"""The view of the Wound that an attack summons."""

from typing import Any

from markupsafe import Markup

from t13book import odds
from t13book.character.figures.annexes import AnnexSheet
from t13book.core.names import whole
from t13book.core.words import number
from t13book.rules.cards import cards, spelled
from t13book.rules.stakes import HIGH, NAMED_STAKES, Stakes
from t13book.widgets.book import Book
from t13book.widgets.dice.drawing import TEMPLATES, Kept, chart
from t13book.widgets.dice.form import Form, Values, amount
from t13book.widgets.kit import action

CUSTOM = "Custom"
ATTACK: dict[str, Any] = {"draw": "3", "play": "2", "stakes": HIGH.name, "packs": "2", "held": ""}
ATTACK |= {"multiplier": "1", "limit_shift": "0", "pip_bonus": "0", "pip_die": False}
ATTACK |= {"soak_layers": "3", "attacker": ""}


def stakes_of(values: Values) -> Stakes:
    if values["stakes"] != CUSTOM:
        return Stakes.parse(values["stakes"])
    return Stakes(
        CUSTOM,
        whole(values["multiplier"], "The cost multiplier"),
        whole(values["soak_layers"], "The number of Soak-Layers"),
        HIGH.wild_pool,
        whole(values["limit_shift"], "The Limit shift", -1, 1),
        whole(amount(values["pip_bonus"]), "The Pip bonus"),
        values["pip_die"],
    )


def describe(values: Values) -> str:
    held, drawn = spelled(cards(values["held"])), amount(values["draw"])
    parts = [f"Holding {held}"] if held else []
    if drawn not in (0, "0"):
        parts.append(f"draw {drawn}")
    text = ", ".join([*parts, f"play {values['play']} at {values['stakes']} Stakes"])
    return text[0].upper() + text[1:]


def weapon(book: Book, chosen: str) -> AnnexSheet | None:
    """Return the weapon that a menu's key names, if the roster still has it."""
    key, _, name = chosen.partition("/")
    sheet = book.sheets().get(key)
    source = sheet.sources.get(name) if sheet else None
    return source if source and source.weapon else None


def put_attack(book: Book, form: Form, field: str, value: Any) -> None:
    """Set a field. Choosing a weapon fills in its Draw and Play, and changing those lets it go."""
    form.put(field, value)
    source = weapon(book, value) if field == "attacker" else None
    if source:
        form.put("draw", number(source.draw))
        form.put("play", str(source.play))
    elif field in ("draw", "play"):
        form.reset("attacker")


def attack_choices(book: Book) -> dict[str, Any]:
    labels = book.labels()
    armed = [
        (f"{key}/{name}", f"{labels[key]}: {name}")
        for key, sheet in book.sheets().items()
        for name, source in sheet.sources.items()
        if source.weapon
    ]
    return {"all_stakes": [*NAMED_STAKES, CUSTOM], "weapons": armed}


class SummoningView:
    def __init__(self, book: Book) -> None:
        self.book, self.form = book, Form("wound", **ATTACK)
        self.kept: Kept | None = None

    def put(self, field: str, value: Any) -> None:
        put_attack(self.book, self.form, field, value)

    def _odds(self, values: Values) -> Kept:
        found = odds.summon(
            amount(values["draw"]),
            values["play"],
            stakes_of(values),
            values["packs"],
            held=values["held"],
            rules=self.book.rules,
        )
        return Kept(describe(values), found)

    @action
    def keep_attack(self) -> None:
        self.kept = self._odds(self.form.values)

    @action
    def drop_attack(self) -> None:
        self.kept = None

    def draw(self) -> Markup:
        answer = self.form.answer(self._odds, "stakes")
        shown = [answered for answered in (answer.value, self.kept) if answered]
        return TEMPLATES.render(
            "summoning.html",
            form=self.form,
            answer=answer,
            kept=self.kept,
            stakes=stakes_of(self.form.values) if answer.value else None,
            held=cards(self.form["held"]) if answer.value else (),
            rules=self.book.rules,
            chart=chart("The chance of each Wound level", shown) if shown else "",
            **attack_choices(self.book),
        )
