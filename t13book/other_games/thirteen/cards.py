"""Cards as data. A card's rules text is written from its effects, so the two cannot disagree."""

from collections.abc import Mapping
from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator, model_validator

from t13book.core.errors import T13Error
from t13book.core.models import Flag, Many, Model, Name, Text, between, one_of
from t13book.core.names import Term
from t13book.core.words import counted, listed
from t13book.other_games.names import LONGEST_NAME

MOST_EFFECTS = 6


def _at_most(limit: int, unit: str) -> AfterValidator:
    def check(value: str | tuple[object, ...]) -> object:
        if len(value) > limit:
            raise T13Error(f"This is longer than the limit of {limit} {unit}.")
        return value

    return AfterValidator(check)


Label = Annotated[Name, _at_most(LONGEST_NAME, "characters")]
Count = Annotated[int, between(0, 40)]


class CardType(Term):
    BEING = "Being"
    OBJECT = "Object"
    SPELL = "Spell"

    @classmethod
    def noun(cls) -> str:
        return "card type"


class Whose(Term):
    OWN = "own"
    ENEMY = "enemy"

    @classmethod
    def noun(cls) -> str:
        return "player"

    @classmethod
    def aliases(cls) -> Mapping[str, str]:
        return {"mine": "own", "yours": "own", "you": "own", "opponent": "enemy"}


class Verb(Term):
    DRAW = "draw"
    DISCARD = "discard"
    DISCARD_FROM_DECK = "discard from deck"
    COLLECT_SOULS = "collect Souls"
    COLLECT_MADNESS = "collect Madness"
    KILL = "kill"
    DESTROY = "destroy"
    EXPEND = "expend"
    RECOVER = "recover"
    RECOVER_SOULS = "recover Souls"
    CONSUME = "consume Corpses"
    ATTACH = "attach Souls"

    @classmethod
    def noun(cls) -> str:
        return "effect"

    @classmethod
    def aliases(cls) -> Mapping[str, str]:
        return {verb.value.removesuffix("s"): verb.value for verb in cls}


_HOSTILE = (Verb.KILL, Verb.DESTROY, Verb.EXPEND)


class Effect(Model):
    """One thing that a card does.

    Attributes:
        whose: The player, or the owner of the cards, that it falls on. Killing, destroying and
            expending fall on the enemy unless this says otherwise; the rest on the card's owner.
        max_strength: For `kill`, the strongest Being that can be chosen.
    """

    do: Annotated[Verb, one_of(Verb)]
    amount: Annotated[int, between(1, 13)] = 1
    whose: Annotated[Whose, one_of(Whose)] | None = None
    max_strength: Count | None = None

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if self.max_strength is not None and self.do is not Verb.KILL:
            raise T13Error("Only “kill” takes max_strength.")
        if self.do is Verb.ATTACH and self.on_enemy:
            raise T13Error("Souls can be attached only to their owner’s cards.")
        return self

    @property
    def on_enemy(self) -> bool:
        return self.whose is Whose.ENEMY if self.whose else self.do in _HOSTILE

    def __str__(self) -> str:
        cards, souls = counted(self.amount, "card"), counted(self.amount, "Soul")
        their = "their" if self.on_enemy else "your"
        by_player = {
            Verb.DRAW: cards,
            Verb.DISCARD: cards,
            Verb.DISCARD_FROM_DECK: f"{cards} from {their} deck",
            Verb.COLLECT_SOULS: souls,
            Verb.COLLECT_MADNESS: f"{self.amount} Madness",
            Verb.RECOVER_SOULS: souls,
        }
        verb = self.do.split()[0]
        if self.do in by_player:
            return f"{f'the enemy {verb}s' if self.on_enemy else verb} {by_player[self.do]}"
        if self.do is Verb.ATTACH:
            return f"attach {souls} to your Beings or Objects"
        kinds = {Verb.KILL: ["Being"], Verb.DESTROY: ["Object"], Verb.CONSUME: ["Corpse"]}
        plural = "s" if self.amount > 1 or not self.on_enemy else ""
        what = " or ".join(kind + plural for kind in kinds.get(self.do, ["Being", "Object"]))
        limit = "" if self.max_strength is None else f" of STR {self.max_strength} or less"
        return f"{verb} {self.amount} {'enemy' if self.on_enemy else 'of your'} {what}{limit}"


def _spelt_out(effect: object) -> object:
    """A bare word, such as `draw`, is that effect with its defaults."""
    if isinstance(effect, str) and any(map(str.isdigit, effect)):
        raise T13Error("Write an effect that has a number like this: {do: draw, amount: 2}.")
    return {"do": effect} if isinstance(effect, str) else effect


_Effect = Annotated[Effect, BeforeValidator(_spelt_out)]
Effects = Annotated[Many[_Effect], _at_most(MOST_EFFECTS, "effects")]


class Price(Model):
    """What must be paid in full first. `expend` and `attach` apply to the card itself."""

    expend: Flag = False
    souls: Count = 0
    attach: Count = 0
    corpses: Count = 0
    discard: Count = 0
    madness: Count = 0

    def __str__(self) -> str:
        parts = (
            (self.expend, "expend this"),
            (self.souls, f"expend {counted(self.souls, 'Soul')}"),
            (self.attach, f"attach {counted(self.attach, 'Soul')} to this"),
            (self.corpses, f"consume {counted(self.corpses, 'Corpse')}"),
            (self.discard, f"discard {counted(self.discard, 'card')}"),
            (self.madness, f"collect {self.madness} Madness"),
        )
        return listed(text for due, text in parts if due)


class Ability(Model):
    """Something that a card in play can do once in each of its owner's turns."""

    price: Price = Price()
    effects: Effects = ()

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if not self.effects and not self.price.attach:
            raise T13Error("An ability needs effects, unless its price attaches a Soul.")
        return self

    def __str__(self) -> str:
        return _sentence(str(self.price) or "once a turn", self.effects)


class Card(Model):
    """A card's face.

    Attributes:
        price: Anything due besides its Cost in Souls.
        strength_per_soul: STR gained for each Soul on it beyond its Cost.
        when_lost: Effects when it is killed or destroyed. Discarding it does not count.
    """

    name: Label
    type: Annotated[CardType, one_of(CardType)]
    cost: Count
    faction: Label = ""
    subtypes: Annotated[Many[Label], _at_most(6, "subtypes")] = ()
    strength: Count | None = None
    uncanny: Count | None = None
    strength_per_soul: Count = 0
    price: Price = Price()
    when_played: Effects = ()
    when_lost: Effects = ()
    abilities: Annotated[Many[Ability], _at_most(3, "abilities")] = ()
    illustration: Annotated[Text, _at_most(8, "characters")] = ""
    flavour: Annotated[Text, _at_most(300, "characters")] = ""

    @model_validator(mode="after")
    def _fits_its_type(self) -> Self:
        figures = (self.strength, self.uncanny)
        if self.is_being and None in figures:
            raise T13Error(f"{self.name} is a Being, so it needs strength and uncanny.")
        if not self.is_being and (figures != (None, None) or self.strength_per_soul):
            raise T13Error(f"{self.name} is not a Being, so it has no strength or uncanny.")
        if self.type is CardType.SPELL and (self.abilities or self.when_lost):
            raise T13Error(f"{self.name} is a spell, so its effects all go under when_played.")
        if self.price.expend or self.price.attach or self.price.souls:
            raise T13Error(
                f"The price of playing {self.name} can hold only corpses, discard and madness. "
                "Its Souls go under cost."
            )
        return self

    def __str__(self) -> str:
        return self.name

    @property
    def is_being(self) -> bool:
        return self.type is CardType.BEING

    @property
    def rules_text(self) -> tuple[str, ...]:
        """Its special abilities in words, a sentence each."""
        price, growth = str(self.price), self.strength_per_soul
        played = "" if self.type is CardType.SPELL else "when played"
        lost = "when killed" if self.is_being else "when destroyed"
        lines = (
            (price, f"To play this, {price}."),
            (growth, f"+{growth} STR for each Soul on it beyond its Cost."),
            (self.when_played, _sentence(played, self.when_played)),
            (self.when_lost, _sentence(lost, self.when_lost)),
        )
        return (*(text for shown, text in lines if shown), *map(str, self.abilities))


def _sentence(opening: str, effects: tuple[Effect, ...]) -> str:
    text = ": ".join(filter(None, [opening, ", then ".join(map(str, effects))]))
    return f"{text[:1].upper()}{text[1:]}."
