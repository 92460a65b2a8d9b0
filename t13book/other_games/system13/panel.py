"""The System 13 panel: a table of heroes, stepping through one action at a time."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from markupsafe import Markup

from t13book.core.decisions import Move
from t13book.core.errors import T13Error
from t13book.core.history import History
from t13book.core.names import fold, whole
from t13book.core.steps import Step
from t13book.draw.html import Templates
from t13book.other_games.system13 import intensities, materials, saving
from t13book.other_games.system13.action import Action, Outcome
from t13book.other_games.system13.cards import ABILITY_SUITS, FateCard, Suit
from t13book.other_games.system13.choices import choices
from t13book.other_games.system13.deck import FateDeck, read_deck, standard_deck, standard_text
from t13book.other_games.system13.heroes import Hero
from t13book.other_games.system13.table import Steps, Table
from t13book.widgets.kit import Browser, Input, Output, Panel, Upload, action, given

__all__ = ["System13Panel"]

_TEMPLATES = Templates(
    "t13book.other_games.system13",
    intensities=intensities,
    bands=materials.bands,
    suits=tuple(Suit),
    ability_suits=ABILITY_SUITS,
)
_KEY = "tab:system13"
_SAMPLE = Hero.of(
    "Vesper", 6, 9, 5, 7, edge=3, hand_size=5, skills={"strength": 1, "agility": 3, "willpower": 2}
).with_power("Shadow step", 12, "agility")


@dataclass(frozen=True)
class _Moment:
    """What undo restores. `steps` are those of the latest action or other event.

    `marks` has a number for each hero, which stays theirs through a change of name.
    """

    deck: FateDeck
    table: Table
    steps: Steps
    fresh: int = 0
    earlier: Steps = ()
    action: Action | None = None
    aura: FateCard | None = None
    ending: bool = False
    marks: tuple[int, ...] = ()

    @property
    def acting(self) -> bool:
        return bool(self.action and self.action.decision)

    @property
    def heroes(self) -> dict[int, Hero]:
        marks = self.marks or range(len(self.table.heroes))
        return dict(zip(marks, self.table.heroes, strict=True))


class System13Panel(Panel):
    """Play System 13 actions, with each choice's exact chance.

    The browser keeps the table as it stood after the last finished action. The panel's `value` is
    the outcome on show, and `table` has the cards and heroes. Every argument from `hero` on is a
    trait too, and sets up the next action.

    Args:
        browser: The page, if the panel shares one.
        seed: Fixes the first shuffle. Then nothing is kept or resumed.
        hero: Who acts: the name of a hero at the table, or a `Hero` to seat there.
        ability: The name of the ability that is tested.
        difficulty: A number, or a name such as "Average".
        opposing: An opponent's intensity; by default the action is unopposed.

    >>> from t13book.other_games.system13.panel import System13Panel
    >>> panel = System13Panel(seed=13, ability="strength", difficulty=8)
    >>> panel.hero, panel.ability, panel.difficulty
    ('Vesper', 'Strength', 8)
    """

    def __init__(
        self,
        browser: Browser | None = None,
        *,
        seed: int | None = None,
        hero: Hero | str | None = None,
        ability: str | None = None,
        difficulty: int | str | None = None,
        opposing: int | str | None = None,
    ) -> None:
        super().__init__(browser)
        self._history = History(_Moment(standard_deck(), *Table.deal(_SAMPLE, seed=seed)))
        self._tab = "Action"
        self._seat, self._ability = 0, "Agility"
        self._difficulty = 16
        self._opposing: int | None = None
        self._object = {"material": "Granite", "thickness": "2 ft", "listed": ""}
        self._keeps_table, self._kept = seed is None, self.table
        self._begin(given(hero=hero, ability=ability, difficulty=difficulty, opposing=opposing))
        self.show(self.surface(self._draw))
        self.browser.on_arrival(self.guarded(self._restore))
        self.browser.on_storage(self.refresh)

    def refresh(self) -> None:
        super().refresh()
        now = self._history.present
        if self._keeps_table and not now.acting and now.table is not self._kept:
            self._kept = now.table
            self.browser.remember(_KEY, saving.saved(now.deck, now.table))
            self.alert.say("")

    def _restore(self) -> None:
        if not self._keeps_table or self._history.can_undo:
            return
        if text := self.browser.take(_KEY):
            step = Step("The heroes and cards are as you left them.", "Fate deck")
            self._history = History(_Moment(*saving.resumed(text), (step,)))

    @Output
    def value(self) -> Outcome | None:
        """The outcome of the action on show, or None unless one has just finished."""
        now = self._history.present
        return Outcome.of(now.action.board, now.steps) if now.action and not now.acting else None

    @Output
    def table(self) -> Table:
        """The cards and heroes as they stand."""
        return self._history.present.table

    @Input
    def hero(self) -> str:
        """The name of the hero who acts next. Set it to a name, or to a `Hero` to seat them."""
        return self._hero.name

    @Input
    def ability(self) -> str:
        """The ability that is tested next."""
        return self._tested

    @Input
    def difficulty(self) -> int:
        """The next action's difficulty."""
        return self._difficulty

    @Input
    def opposing(self) -> int | None:
        """The opponent's intensity, or None for an unopposed action."""
        return self._opposing

    def _take(self, inputs: Mapping[str, Any]) -> None:
        who, seating = inputs.get("hero", self.hero), None
        if isinstance(who, Hero) and who not in self.table.heroes:
            seating = self._seating(who)
        table = seating.table if seating else self.table
        seat = table.seat(who.name if isinstance(who, Hero) else who)
        ability = self._ability
        if "ability" in inputs:
            ability = table.heroes[seat].ability(inputs["ability"]).name
        difficulty = intensities.difficulty(inputs.get("difficulty", self._difficulty))
        against = inputs.get("opposing", self._opposing)
        self._opposing = None if against in (None, "") else intensities.intensity(against)
        self._seat, self._ability, self._difficulty = seat, ability, difficulty
        if seating:
            self._history.push(seating)

    def gist(self) -> str:
        return str(self.value or f"{self.hero}’s {self.ability} against {self.difficulty}")

    @property
    def _hero(self) -> Hero:
        return self.table.heroes[min(self._seat, len(self.table.heroes) - 1)]

    @property
    def _tested(self) -> str:
        names = [ability.name for ability in self._hero.abilities]
        return self._ability if self._ability in names else names[0]

    def _draw(self) -> Markup:
        now = self._history.present
        try:
            strength, fault = self._strength(), ""
        except T13Error as error:
            strength, fault = None, str(error)
        return _TEMPLATES.render(
            "system13.html",
            tab=self._tab,
            history=self._history,
            now=now,
            table=now.table,
            hero=now.action.board.hero if now.action and now.acting else self._hero,
            tested=self._tested,
            difficulty=self._difficulty,
            opposing=self._opposing,
            choices=choices(now.action) if now.action and self._tab == "Action" else (),
            object=self._object,
            strength=strength,
            fault=fault,
            unkept=self._keeps_table and not self.browser.keeps,
        )

    def _strength(self) -> materials.MaterialStrength:
        material, thickness, listed = self._object.values()
        return materials.material_strength(material, thickness, listed.strip() or None)

    def _between_actions(self) -> Table:
        if self._history.present.acting:
            raise T13Error("An action is under way. Finish it or undo it first.")
        return self.table

    def _event(self, table: Table, steps: Steps) -> _Moment:
        now = self._history.present
        return _Moment(now.deck, table, steps, earlier=now.earlier + now.steps, marks=now.marks)

    def _advance(self, state: Action, steps: Steps) -> None:
        now = self._history.present
        changes = replace(now, table=state.board.table, action=state)
        self._history.push(replace(changes, steps=now.steps + steps, fresh=len(steps)))

    def _change_hero(self, mark: int, hero: Hero) -> None:
        name = self._marked(mark).name
        self._history.push(self._event(*self._between_actions().seated(hero, name)))

    def _marked(self, mark: int) -> Hero:
        return self._history.present.heroes[mark]

    @action(repeats=True)
    def open_tab(self, name: str) -> None:
        self._tab = name

    @action(repeats=True)
    def undo(self) -> None:
        self._history.undo()

    @action(repeats=True)
    def redo(self) -> None:
        self._history.redo()

    @action
    def set_hero(self, name: str) -> None:
        self._seat = self.table.seat(name)

    @action
    def set_ability(self, name: str) -> None:
        self._ability = self._hero.ability(name).name

    @action
    def set_difficulty(self, value: str) -> None:
        self._difficulty = intensities.difficulty(value)

    @action
    def set_opposing(self, value: str) -> None:
        self._opposing = intensities.intensity(value) if value else None

    @action
    def begin(self) -> None:
        state, steps = Action.declare(
            self._between_actions(), self._hero.name, self._tested, self._difficulty, self._opposing
        )
        self._history.push(replace(self._event(state.board.table, steps), action=state))

    @action
    def choose(self, key: str) -> None:
        state = self._history.present.action
        if state is None:
            raise T13Error("Begin an action first.")
        self._advance(*state.apply(Move(key)))

    @action
    def read_aura(self) -> None:
        card, table, steps = self._between_actions().read_aura()
        self._history.push(replace(self._event(table, steps), aura=card))

    @action
    def end_play(self) -> None:
        table = self._between_actions()
        self._history.push(replace(self._event(table, table.ending().steps), ending=True))

    @action
    def set_hand(self, hand: str) -> None:
        self._history.push(self._event(*self._between_actions().with_hand(self._hero.name, hand)))

    @action
    def stack(self, top: str) -> None:
        now = self._history.present
        if now.action and now.acting:
            self._advance(*now.action.stacked(top))
        else:
            self._history.push(self._event(*self.table.stacked(top)))

    @action
    def edit_hero(self, mark: int, field: str, value: str) -> None:
        old = self._marked(mark)
        fields: dict[str, object] = {"name": old.name, "edge": old.edge, "hand_size": old.hand_size}
        fields |= {score.name: score.intensity for score in old.scores}
        fields |= {f"{score.name} skills": score.skills for score in old.scores}
        fields[field] = value
        hero = Hero.of(
            str(fields["name"]),
            *(fields[suit] for suit in ABILITY_SUITS),
            edge=fields["edge"],
            hand_size=fields["hand_size"],
            skills={suit: fields[f"{suit} skills"] for suit in ABILITY_SUITS},
        )
        self._change_hero(mark, replace(hero, powers=old.powers))

    @action
    def add_power(self, mark: int, power: str, intensity: str, suit: str) -> None:
        self._change_hero(mark, self._marked(mark).with_power(power, intensity, suit))

    @action
    def remove_power(self, mark: int, power: str) -> None:
        self._change_hero(mark, self._marked(mark).without_power(power))

    @action
    def add_hero(self) -> None:
        taken = {fold(hero.name) for hero in self.table.heroes}
        names = (f"Hero {number}" for number in range(2, len(taken) + 3))
        hero = Hero.of(next(name for name in names if fold(name) not in taken), 5, 5, 5, 5)
        self._history.push(self._seating(hero))

    def _seating(self, hero: Hero) -> _Moment:
        """Return the table with a hero added, or put in the place of their namesake."""
        table, marks = self._between_actions(), tuple(self._history.present.heroes)
        if any(fold(seated.name) == fold(hero.name) for seated in table.heroes):
            return self._event(*table.seated(hero, hero.name))
        return replace(self._event(*table.seated(hero)), marks=(*marks, max(marks) + 1))

    @action
    def remove_hero(self, mark: int) -> None:
        if len(self.table.heroes) == 1:
            raise T13Error("The table needs at least one hero.")
        others = tuple(kept for kept in self._history.present.heroes if kept != mark)
        left = self._event(*self._between_actions().unseated(self._marked(mark).name))
        self._history.push(replace(left, marks=others))

    @action
    def set_object(self, field: str, value: str) -> None:
        self._object[field] = value
        if field == "material":
            self._object["listed"] = ""

    @action
    def oppose_with_object(self) -> None:
        self._between_actions()
        self._opposing = intensities.intensity(self._strength().value, "The opposing intensity")
        self._ability, self._difficulty, self._tab = Suit.STRENGTH.value, 0, "Action"

    @action
    def deal(self, seed: str) -> None:
        self._deal(
            self._history.present.deck, whole(seed, "The seed", 0, 10**15) if seed.strip() else None
        )

    @action
    def upload_deck(self, file: Upload) -> None:
        self._deal(read_deck(file.content, file.name))

    @action
    def use_standard_deck(self) -> None:
        self._deal(standard_deck())

    @action
    def download_deck(self) -> None:
        self.browser.download("fate-deck.yaml", standard_text())

    def _deal(self, deck: FateDeck, seed: int | None = None) -> None:
        self._history.push(_Moment(deck, *Table.deal(*self.table.heroes, deck=deck, seed=seed)))
