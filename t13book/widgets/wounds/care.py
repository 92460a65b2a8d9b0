"""A sheet's Wound list: adding Wounds, treating them, and letting time pass."""

import json
from collections.abc import Callable
from typing import Any

from markupsafe import Markup

from t13book import combat
from t13book.character import Sheet, embodiments
from t13book.character.change import Change
from t13book.character.model.condition import Wound
from t13book.character.stress import distress_actions, distresses, drama, hazards, stress
from t13book.character.uses.light_wounds import biting
from t13book.combat import players
from t13book.combat.bouts import moving_wounds
from t13book.combat.harm import emotions, trauma
from t13book.combat.healing import healers, recovery, treating
from t13book.combat.healing.treatments import Treatment
from t13book.combat.wounds import (
    adding_wounds,
    lowering_with_chi,
    permanent_losses,
    regrowth,
    trauma_cards,
)
from t13book.combat.wounds.patient import Patient
from t13book.core.errors import T13Error
from t13book.core.names import look_up, whole
from t13book.draw.html import Templates
from t13book.rules.cards import Suit
from t13book.rules.deck import Deck
from t13book.rules.dice import Roller
from t13book.rules.facets import Facet
from t13book.rules.stakes import NAMED_STAKES
from t13book.rules.sway import durations
from t13book.rules.wounds import Mode, WoundLevel, WoundState
from t13book.store.merging.tags import Tags
from t13book.widgets.book import Book
from t13book.widgets.kit import action
from t13book.widgets.wounds.base import Others
from t13book.widgets.wounds.stressing import KINDS, PASSINGS, StressCare

_MEANS = {"Cards": "cards", "Score": "score", "Chi": "chi"}
_WITH_OTHERS = (("pass",), ("move",), ("touch",))
_TEMPLATES = Templates(
    "t13book.widgets.wounds",
    LEVELS=[str(level) for level in WoundLevel if level],
    STATES=list(WoundState),
    SUITS=list(Suit),
    MODES=list(Mode),
    STAKES=list(NAMED_STAKES),
    UNITS=[f"{unit}s" for unit in reversed(durations.UNITS)],
    SURROUNDINGS=list(recovery.Surroundings),
    MISHAPS=list(treating.Mishap),
    MEANS=list(_MEANS),
    KINDS=KINDS,
    PASSINGS=list(PASSINGS),
    POOL_TYPES=[
        (pool_type, f"{pool_type} ({pool_type.threshold or 'all'} alike)")
        for pool_type in drama.PoolType
    ],
    in_words=durations.in_words,
    healing_time=recovery.healing_time,
    why_not_regenerate=recovery.why_not_regenerate,
    why_not_lower=lowering_with_chi.why_not_lower,
    barber_price=adding_wounds.barber_price,
    biting=biting,
    consequence=adding_wounds.consequence,
    display=emotions.display,
    relief_in_words=emotions.relief_in_words,
    tolls=permanent_losses.tolls,
    regrowth=regrowth,
    moving_wounds=moving_wounds,
    why_not_pay=stress.why_not_pay,
    distresses=distresses,
    trauma_cards=trauma_cards,
    outlets_of=distress_actions.outlets,
    drama=drama,
    hazards=hazards,
    embodiments=embodiments,
)


class WoundList(StressCare):
    """Give `draw` and this object to a surface. `key` returns the character being shown."""

    def __init__(self, book: Book, key: Callable[[], str]) -> None:
        super().__init__(book, key)
        self.choices = {"method": "", "healer": "", "annex": "", "halve": ""}
        self._tags = Tags()

    def _wounds(self) -> list[list[str]]:
        """Return what each Wound's controls call it: its tag, and its label as it was drawn."""
        wounds = self.sheet.wounds
        tags = self._tags.of(self.key(), wounds)
        return [[tag, wound.label] for tag, wound in zip(tags, wounds, strict=True)]

    def _place(self, tag: str, label: str) -> int:
        wounds = self._wounds()
        if [tag, label] not in wounds:
            raise T13Error("That Wound has changed, or has gone. Look at the list again.")
        return wounds.index([tag, label])

    def _record_on(self, tags: list[str], what: str, change: Change, others: Others = ()) -> None:
        """Record what was done to some Wounds. A like Wound must not take over their tags."""
        self.record(what, change, others)
        for tag in tags:
            self._tags.retire(self.key(), tag)

    def _healer(self) -> tuple[str, Sheet | None]:
        key = self.choices["healer"]
        someone_else = key != self.key() and key in self.book.sheets()
        return (key, self.book.sheet(key)) if someone_else else ("", None)

    def _annex(self) -> str:
        return self.choices["annex"] if self.choices["annex"] in self.sheet.sources else ""

    def _halver(self) -> str:
        return healers.halver(self._healer()[1] or self.sheet)

    def _halve(self) -> bool:
        return bool(self.choices["halve"]) and self.choices["halve"] == self._halver()

    def _barbers(self) -> list[tuple[str, str]]:
        everyone = self.book.labels().items() if self.sheet.wounds else ()
        return [pair for pair in everyone if Facet.MIASMA in self.book.sheet(pair[0]).cores]

    @action(repeats=True)
    def wound_choose(self, what: str, value: str) -> None:
        look_up(what, self.choices, "choice")
        self.choices[what] = value

    @action
    def wound_treat(
        self, tag: str, label: str, method: str, cards: str = "", **effort: str
    ) -> None:
        key, healer = self._healer()
        numbers = {k: whole(effort[k], k.title()) for k in ("score", "chi") if effort.get(k)}
        result = combat.treat(
            self.sheet,
            self._place(tag, label),
            method,
            cards,
            score=numbers.get("score"),
            chi=numbers.get("chi"),
            healer=healer,
            annex=self._annex(),
            mishap=effort.get("mishap", treating.Mishap.NOTHING),
            halve=self._halve(),
        )
        self.choices["halve"] = ""
        self._record_on([tag], method, result, [(key, result.healer)] if result.healer else ())

    @action
    def wound_move(self, tag: str, label: str, barber: str, to: str, pool: str) -> None:
        sheets = {key: self.book.sheet(key) for key in (self.key(), to, barber)}
        place = self._place(tag, label)
        moved = combat.move_wound(
            sheets[self.key()], place, sheets[to], barber=sheets[barber], pool=pool
        )
        third = [(barber, moved.barber)] if moved.barber else []
        self._record_on([tag], "moving a Wound", moved, [(to, moved.to), *third])

    @action
    def wound_pass(self, to: str, **chosen: str) -> None:
        picked = [json.loads(wound) for wound in chosen.values() if wound]
        places = [self._place(tag, label) for tag, label in picked]
        moved = combat.pass_wounds(self.sheet, places, self.book.sheet(to))
        self._record_on([tag for tag, _ in picked], "passing Wounds on", moved, [(to, moved.to)])

    @action
    def wound_return(self) -> None:
        self.record("discarding every Wound", combat.discard_wounds(self.sheet))

    @action
    def wound_lower(self, tag: str, label: str) -> None:
        lowered = combat.lower_with_chi(self.sheet, self._place(tag, label))
        self._record_on([tag], "lowering a Wound", lowered)

    @action
    def wound_traumatise(self, card: str = "", die: str = "") -> None:
        rolled = whole(die, "The d6", 1, 6) if die.strip() else None
        played = card.strip() or Deck.shuffled().cards[:1]
        self.record("a Trauma", combat.distress(self.sheet, played, pay=False, die=rolled))

    @action
    def wound_act_on(self, tag: str, label: str, way: str, answer: str = "") -> None:
        acted = combat.act_on_trauma(self.sheet, self._place(tag, label), way, answer)
        self._record_on([tag], "a Trauma", acted)

    @action
    def wound_express(self, tag: str, label: str) -> None:
        self._record_on([tag], "an emotion", combat.express(self.sheet, self._place(tag, label)))

    @action
    def wound_toll(self, tag: str, label: str, lost: str) -> None:
        taken = combat.take_toll(self.sheet, self._place(tag, label), lost)
        self._record_on([tag], "a Wound's toll", taken)

    @action
    def wound_buy_back(self, annex: str, at_once: bool) -> None:
        self.record(f"buying back {annex}", combat.buy_back(self.sheet, annex, at_once=at_once))

    @action
    def wound_remove(self, tag: str, label: str) -> None:
        patient = Patient(self.sheet)
        patient.heal(self._place(tag, label))
        self._record_on([tag], "removing a Wound", patient.done())

    @action
    def wound_edit(self, tag: str, label: str, **fields: str) -> None:
        patient = Patient(self.sheet)
        place = self._place(tag, label)
        old = patient[place]
        struck, _, slot = fields.pop("where").partition("\t")
        new = Wound.of(old.plain() | fields | {"struck": struck, "slot": slot})
        patient[place] = new if new.state is old.state else new.but(state=old.state).now(new.state)
        patient.say(f"{old} is set to {new}, {new.state}.", "Wound")
        self._record_on([tag], "editing a Wound", patient.done())

    @action
    def wound_add(self, level: str, pips: str, suit: str, mode: str, on: str) -> None:
        base = WoundLevel.parse(level).base_pips
        wound = Wound.of(level=level, pips=pips or base, suit=suit, state="fresh")
        self.record("a Wound", adding_wounds.inflict(self.sheet, [wound], mode=mode, on=on))

    @action
    def wound_summon(self, how: str, given: str, stakes: str, on: str) -> None:
        rules = self.book.rules
        means = look_up(how, _MEANS, "way to summon")
        if means == "cards":
            result = combat.summon(given, stakes, rules=rules)
        else:
            amount: dict[str, Any] = {means: whole(given, how)}
            result = combat.summon_by(**amount, stakes=stakes, rules=rules)
        change = adding_wounds.inflict(self.sheet, result.wounds, on=on)
        self.record("a Wound", Change(change.sheet, (*result.steps, *change.steps)))

    @action
    def wound_wait(self, amount: str, unit: str, surroundings: str) -> None:
        seconds_each = look_up(unit.removesuffix("s"), durations.UNITS, "unit of time")
        seconds = whole(amount, "The time", 1, 10_000) * seconds_each
        self.record("time passing", combat.time_passes(self.sheet, seconds, surroundings))

    @action
    def wound_end_round(self, pool: str) -> None:
        table = combat.set_table([self.sheet])
        state, steps = combat.end_round(combat.holding(table, next(iter(table.combatants)), pool))
        state, more = state.play_out(players.sensible)
        (combatant,) = state.board.combatants.values()
        after = self.sheet.showing(combatant.sheet.character)
        self.record("the end of a Round", Change(after, (*steps, *more)))

    @action
    def wound_replenish(self, facet: str, points: str, score: str) -> None:
        die = self.sheet.annex(facet).die
        rolled = score.strip() or sum(Roller().roll(die)) + die.modifier
        wanted, rolled = whole(points, "The points", 1), whole(rolled, "The Score")
        self.record("replenishing Sway", combat.replenish(self.sheet, facet, wanted, rolled))

    def _treating(self) -> dict[str, Any] | None:
        name, *wound = self.form or ("",)
        if name != "treat" or wound not in self._wounds():
            return None
        key, healer = self._healer()
        place, annex = self._place(*wound), self._annex()
        halve = self._halve()
        plans = [
            combat.plan(self.sheet, place, way, healer=healer, annex=annex, halve=halve)
            for way in Treatment
        ]
        legal = [plan for plan in plans if not plan.why_not]
        chosen = next((plan for plan in legal if plan.method == self.choices["method"]), None)
        chosen = chosen or next(iter(legal), None)
        return {
            "plans": sorted(plans, key=lambda plan: bool(plan.why_not)),
            "plan": chosen,
            "forecast": chosen and treating.forecast(self.sheet, chosen, annex),
            "healers": self.others(),
            "healer": key,
            "annex": annex,
            "halver": self._halver(),
            "halve": halve,
        }

    def draw(self) -> Markup:
        if self.key() not in self.book.sheets():
            return Markup()
        sheet = self.sheet
        hindrances = {suit: distresses.hindrance(sheet, suit, sheet.rules.potency) for suit in Suit}
        return _TEMPLATES.render(
            "wounds.html",
            sheet=sheet,
            addresses=self._wounds(),
            form=list(self.form),
            done=self.done,
            treating=self._treating(),
            places=adding_wounds.places(sheet) if self.form[:1] == ("edit",) else [],
            loads=stress.loads(sheet),
            stress=stress.total(sheet),
            dice=list(dict.fromkeys([*sheet.sources, *stress.own_dice(sheet)])),
            pool=self.pool,
            drama_trouble=self.book.drama_trouble,
            for_a_player=self.book.table.for_a_player,
            hindrances={suit: added for suit, added in hindrances.items() if added},
            others=self.others() if self.form[:1] in _WITH_OTHERS else [],
            barbers=self._barbers(),
            slots=trauma.trauma_slots(sheet),
            drained=[
                (facet, f"{facet.lore.sway} ({sheet.sway(facet)} of {sheet.facet(facet)})")
                for facet in map(Facet, sheet.character.sway)
                if sheet.sway(facet) < sheet.facet(facet)
            ],
        )
