"""Setting up an attack, and stepping through it."""

import zlib
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from markupsafe import Markup

from t13book.combat.bouts.bouts import Resolved
from t13book.combat.bouts.coach import label_of
from t13book.combat.bouts.examples import examples
from t13book.combat.bouts.replay import Beat
from t13book.combat.bouts.setups import CUSTOM, NO_ATTACKER, NO_DEFENDER, Setup
from t13book.core.chance import Chance
from t13book.core.errors import T13Error
from t13book.core.names import look_up
from t13book.rules.cards import Cards
from t13book.rules.stakes import Stakes
from t13book.widgets.attack import resuming
from t13book.widgets.attack.fight import GUEST, Fight, Scene, Side
from t13book.widgets.attack.inputs import fields_of
from t13book.widgets.attack.setup_view import draw_setup
from t13book.widgets.attack.view import TEMPLATES, DecisionBox, advice_table, lanes
from t13book.widgets.book import Book, BookPanel, Who
from t13book.widgets.hordes import record_members
from t13book.widgets.kit import Input, Link, Output, action, given

# What no longer makes sense once a field has changed.
_STALE = {
    "attacker": (
        *("source", "attack", "mode", "others", "splashed", "size", "area", "collateral"),
        *("psych", "ignores_soak", "claims", "style", "prepared", "monster_cards"),
    ),
    "defender": (
        *("others", "splashed", "pool", "wall", "target_size"),
        *("their_style", "their_prepared", "their_monster_cards"),
    ),
    "monster_cards": ("claims",),
    "source": ("attack", "mode", "splashed", "claims"),
    "attack": ("mode", "splashed"),
}

_OF_THE_TABLE = {
    *("stakes", "multiplier", "limit_shift", "pip_bonus", "pip_die", "soak_layers"),
    *("typed", "packs", "tension"),
}


class AttackPanel(BookPanel):
    """One attack, from its first card to the Wound that lands.

    Its `value` is the attack's result, as `t13.attack` gives it, once the attack has been played to
    its end or `resolve` is called. Every argument but `book` is a trait too, and setting one starts
    the attack again.

    Args:
        book: The roster and house rules; by default those that the kernel's panels share.
        example: The title of the worked example to open on, or the start of it.
        attacker: A Sheet, a key or a name; by default nobody in particular.
        defender: The same.
        using: The attacker's Annex, Descendant or Facet; by default their first weapon.
        cards: The attack's cards; by default they are dealt.
        pool: The defender's cards; by default they are dealt.
        stakes: A name such as "high", or a `Stakes`.
        seed: Fixes the shuffle.

    >>> import t13book as t13
    >>> from t13book.widgets import AttackPanel
    >>> panel = AttackPanel(attacker=t13.sample("Ser Anwen"), cards="AS JD", stakes="high")
    >>> panel.resolve()
    >>> panel.value.attacker.name
    'Ser Anwen'
    """

    def __init__(
        self,
        book: Book | None = None,
        example: str = "",
        *,
        attacker: Who | None = None,
        defender: Who | None = None,
        using: str | None = None,
        cards: Cards | None = None,
        pool: Cards | None = None,
        stakes: str | Stakes | None = None,
        seed: int | None = None,
    ) -> None:
        super().__init__(book)
        self.fight, self.expanded = Fight(self.book), False
        self.box = DecisionBox(lambda: self.fight.replay.decision, self._play)
        self._keeping = False
        inputs = given(example=example or None, attacker=attacker, defender=defender, using=using)
        inputs |= given(cards=cards, pool=pool, stakes=stakes, seed=seed)
        if inputs:
            self.fight.start(Setup())
        else:
            self.fight.show_example(next(iter(examples())))
        self._begin(inputs)
        self.browser.on_arrival(self._resume)
        self.show(self.surface(self._draw_setup), self.surface(self._draw_attack, self.box))

    @Output
    def value(self) -> Resolved | None:
        """The attack's result, or None until it has been played to its end."""
        return self.fight.result

    @Input
    def example(self) -> str:
        """The title of the worked example on show, or a blank."""
        return self.fight.example

    @Input
    def attacker(self) -> str:
        """The attacker's key, or a blank for nobody. Set it to a Sheet, a key or a name."""
        return self._roster_key(self.fight.bout.setup.attacker)

    @Input
    def defender(self) -> str:
        """The defender's key, or a blank for nobody. Set it to a Sheet, a key or a name."""
        return self._roster_key(self.fight.bout.setup.defender)

    @Input
    def using(self) -> str:
        """The attacker's Annex, Descendant or Facet. A blank means their first weapon."""
        return self.fight.bout.setup.source

    @Input
    def cards(self) -> str:
        """The attack's cards, as text. A blank has them dealt."""
        return self.fight.bout.setup.cards

    @Input
    def pool(self) -> str:
        """The defender's cards, as text. A blank has them dealt."""
        return self.fight.bout.setup.pool

    @Input
    def stakes(self) -> str | Stakes:
        """The name of the Stakes or, if they are Custom, the Stakes themselves."""
        agreed = self.fight.bout.setup.agreed_stakes
        return agreed if agreed.name == CUSTOM else agreed.name

    @Input
    def seed(self) -> int:
        """What fixes the shuffle."""
        return self.fight.bout.setup.seed

    @staticmethod
    def _roster_key(key: str) -> str:
        return "" if "/" in key else key

    def _take(self, inputs: Mapping[str, Any]) -> None:
        fields = fields_of(inputs)
        for role, nobody in (("attacker", NO_ATTACKER), ("defender", NO_DEFENDER)):
            if role in inputs:
                fields[role] = self._find(inputs, role) or nobody
        if inputs.get("example", "") != "":
            if fields:
                raise T13Error("A worked example has its own set-up. Open it, then change it.")
            self.follow(example=str(inputs["example"]))
            return
        was = self.fight.bout.setup
        changed = {name: new for name, new in fields.items() if new != getattr(was, name)}
        if changed.keys() & {"attacker", "defender"} or "example" in inputs:
            self._restart(replace(self.fight.scene, rules=None), **fields)
        elif changed:
            self._restart(**changed)

    def gist(self) -> str:
        bout, result = self.fight.bout, self.value
        parts = [" against ".join(map(bout.name, bout.setup.keys[:2])), f"{self.stakes} Stakes"]
        return ", ".join([*parts, result.headline() if result else "not yet resolved"])

    def cast(self) -> tuple[str, ...]:
        return self.fight.bout.setup.keys

    def _resume(self) -> None:
        if self.directed:
            return
        if not self._keeping:
            resuming.resume(self.fight)
        self._keeping = True
        self.refresh()

    def refresh(self) -> None:
        super().refresh()
        if self._keeping and not self.directed:
            resuming.keep(self.fight)

    def place(self) -> dict[str, str] | None:
        """An attack is too long for the address, so the tab keeps it while it can."""
        return {} if self._keeping and self.browser.keeps else None

    def _moment(self) -> str:
        """Name the story so far, so that a late press cannot answer or apply some other one."""
        replay = self.fight.replay
        return f"{replay.at}-{zlib.crc32(replay.as_text().encode()):x}"

    def _check(self, moment: str) -> None:
        if moment != self._moment():
            raise T13Error("The attack has moved on since then.")

    def follow(self, **params: str) -> None:
        """Take `link`, `example`, or any field of the set-up, such as `attacker` or `cards`."""
        if "link" in params:
            self.fight.open_link(params["link"])
        elif start := params.get("example", "").casefold():
            titles = (title for title in examples() if title.casefold().startswith(start))
            self.fight.show_example(next(titles, start))
        elif fields := {key: text for key, text in params.items() if key in Setup.model_fields}:
            people = {k: self.book.key(fields[k]) for k in ("attacker", "defender") if k in fields}
            self.fight.start(Setup.of(fields | people), Scene())

    def changed(self) -> None:
        self.fight.follow_book()

    def _play(self, moment: str, move: Any) -> None:
        self._check(moment)
        if self.fight.applied:
            raise T13Error("This attack has been applied. Undo that to choose differently.")
        if move != self.fight.replay.planned:
            self.fight.example = ""
        self.fight.replay.play(move)

    def _restart(self, scene: Scene | None = None, /, **fields: Any) -> None:
        stale = {key: None for field in fields for key in _STALE.get(field, ())}
        self.fight.start(Setup.of(self.fight.next_setup().plain() | stale | fields), scene)

    @action
    def set_up(self, field: str, value: object) -> None:
        look_up(field, Setup.model_fields, "part of the set-up")
        scene = self.fight.scene
        if field == "packs" and scene.carried:
            raise T13Error("These packs are in play. Clear the table to change them.")
        if field == "armour":
            scene = replace(
                scene, guests={k: s for k, s in scene.guests.items() if k != NO_DEFENDER}
            )
        if field in ("attacker", "defender"):
            scene = replace(scene, rules=None)
        self._restart(scene, **{field: value})

    @action
    def set_members(self, key: str, members: str) -> None:
        record_members(self.book, key, members)

    @action
    def own_rules(self) -> None:
        self._restart(replace(self.fight.scene, rules=None))

    @action
    def deal(self) -> None:
        self._restart(cards="", pool="", seed=Chance.seeded().seed)

    @action
    def add_target(self, field: str, key: str) -> None:
        self.set_up(field, [*getattr(self.fight.bout.setup, field), key])

    @action
    def drop_target(self, field: str, key: str) -> None:
        self.set_up(
            field,
            [candidate for candidate in getattr(self.fight.bout.setup, field) if candidate != key],
        )

    @action
    def claim(self, name: str) -> None:
        made = self.fight.next_setup().claims
        self.set_up(
            "claims", [claim for claim in made if claim != name] if name in made else [*made, name]
        )

    @action
    def gnarl(self, key: str, hitch: str, gnarl: str) -> None:
        was = self.fight.bout.setup
        near = (
            candidate
            for candidate in (was.defender, was.attacker, *self.book.sheets())
            if candidate != key
        )
        opponent = next((candidate for candidate in near if "/" not in candidate), NO_DEFENDER)
        kept = {name: value for name, value in was.plain().items() if name in _OF_THE_TABLE}
        fields = {"attacker": key, "defender": opponent, "hitch": hitch, "gnarl": gnarl}
        setup = Setup.of(kept | fields | {"seed": Chance.seeded().seed})
        self.fight.start(setup, replace(self.fight.scene, rules=None))

    @action
    def leave_gnarl(self) -> None:
        self._restart(hitch="", gnarl=None)

    @action
    def show_example(self, title: str) -> None:
        if title:
            self.fight.show_example(title)
        else:
            self.own_rules()

    @action
    def take_side(self, side: str) -> None:
        self.fight.playing = Side.parse(side)

    @action(repeats=True)
    def more(self) -> None:
        self.expanded = not self.expanded

    @action(repeats=True)
    def forward(self) -> None:
        self.fight.replay.forward()

    @action(repeats=True)
    def back(self) -> None:
        self.fight.replay.back()

    @action(repeats=True)
    def resolve(self) -> None:
        """Let the computer make every choice that is left, which gives the panel its `value`.

        >>> from t13book.widgets import AttackPanel
        >>> panel = AttackPanel(cards="AS JD", stakes="high")
        >>> panel.resolve()
        >>> panel.value is None
        False
        """
        self.fight.replay.finish()
        if not self.acting:
            self.refresh()

    @action(repeats=True)
    def copy_link(self) -> Link:
        return Link("attack", f"link={self.fight.link()}")

    @action
    def apply(self, moment: str) -> None:
        self._check(moment)
        self.fight.apply()

    @action
    def undo_apply(self, receipt_id: str) -> None:
        self.fight.undo(receipt_id)

    @action
    def again(self, swap: bool) -> None:
        setup = self.fight.bout.setup
        sides = {"attacker": setup.target, "defender": setup.attacker} if swap else {}
        self._restart(cards="", ignores_soak=False, **sides)
        if swap:
            self.fight.playing = self.fight.playing.turned_round

    @action
    def end_round(self) -> None:
        self.fight.start(self.fight.next_setup(), ending=True)

    @action
    def clear_table(self) -> None:
        visiting = {k: s for k, s in self.fight.scene.guests.items() if k.startswith(GUEST)}
        self._restart(Scene(visiting), seed=Chance.seeded().seed)

    @action
    def see_sheet(self, key: str) -> None:
        self.book.choose(key)
        self.book.go("Characters", character=key, view="wounds")

    def _draw_setup(self) -> Markup:
        return draw_setup(self.fight, self.expanded)

    def _advised(self) -> tuple[Beat, Beat | None] | None:
        """Return the decision to coach, and the beat that answered it: this one, or the last."""
        replay = self.fight.replay
        last = replay.at if replay.decision else replay.at - 1
        for at in range(last, max(last - 3, -1), -1):
            asked = replay.beats[at].state.decision
            if asked and self.fight.plays(asked.who) and len(replay.beats[at].advice) > 1:
                return replay.beats[at], replay.beats[at + 1] if at < replay.at else None
            if replay.decision:
                break
        return None

    def _draw_attack(self) -> Markup:
        fight, replay = self.fight, self.fight.replay
        self.when_idle(replay.look_ahead)
        earlier = replay.beats[replay.at - 1].state.board if replay.at else fight.bout.table()
        asked_next = replay.beat.state.decision
        unspoiled = not replay.at and asked_next and asked_next.topic == "defence"
        table = replay.beat.state.board if replay.at_rest or unspoiled else earlier
        beat, answer = self._advised() or (None, None)
        asked, advised = replay.decision, beat and beat.state.decision
        upcoming = asked and (replay.planned or replay.beat.suggested.move)
        wounded = (key for key, name in fight.bout.names.items() if table.who(name).sheet.wounds)
        moment, receipt = self._moment(), fight.last.receipt if fight.last else None
        return TEMPLATES.render(
            "attack.html",
            moment=moment,
            replay=replay,
            steps=replay.steps,
            lanes=lanes(replay.strike),
            decision=self.box.draw(moment, upcoming or None),
            next_move=label_of(asked, upcoming) if asked and upcoming else "",
            advice=advice_table(beat.advice, answer.move if answer else None) if beat else "",
            advised=advised.who if advised else "",
            seats=[
                (combatant, fight.playing is Side.NEITHER or fight.plays(combatant.name))
                for combatant in table.combatants.values()
            ],
            ending=fight.bout.ending,
            gnarled=bool(fight.bout.setup.gnarl),
            applied=fight.applied,
            wounded=[
                (key, fight.bout.name(key))
                for key in wounded
                if self.book.navigator and "/" not in key
            ],
            undoable=receipt.id if receipt else "",
            carried=bool(fight.scene.carried),
            unsaved=[name for key, name in fight.bout.names.items() if key.startswith(GUEST)],
            can_end=any(sheet.wounds for sheet in fight.bout.cast.values()) and not replay.over,
        )
