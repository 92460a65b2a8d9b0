"""Effects, and the typed hooks at which an engine asks what they do.

An engine declares a hook and calls it on whatever holds effects, such as a sheet or an Annex. An
effect answers by registering a handler with `hook.on`. So no engine needs to name an effect.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Concatenate, Generic, NamedTuple, ParamSpec, Protocol, TypeVar

from t13book.core.names import Term, fold

P = ParamSpec("P")
R = TypeVar("R")
T = TypeVar("T")
H = TypeVar("H")
F = TypeVar("F", bound=Callable[..., None])


class Handling(Term):
    """How much of an effect the engines do."""

    COMPUTED = "computed"
    CLAIMED = "claimed"
    STORY = "story"


class Handler(NamedTuple):
    function: Callable[..., Any]
    order: int
    once: bool

    def __repr__(self) -> str:
        return f"<handler {self.function.__name__}>"


@dataclass(frozen=True, eq=False, repr=False)
class Family(Generic[H]):
    """A kind of effect, whose handlers are given an `H` that says how it is held.

    Attributes:
        id: What begins its effects' ids, which are saved in files.
        rule: The glossary entry for its steps.
        titled: How an effect is named in full, given its name.
    """

    id: str
    name: str
    rule: str
    titled: str
    effects: "dict[str | int, Effect[H]]" = field(default_factory=dict)

    def add(self, key: str | int, name: str, text: str, *further: str) -> "Effect[H]":
        """Register an effect under the key by which a sheet holds it, such as a Facet."""
        effect = Effect(self, key, f"{self.id}.{fold(str(key))}", name, text, further, len(EFFECTS))
        if effect.id in EFFECTS:
            raise ValueError(f"Two effects have the id {effect.id}.")
        EFFECTS[effect.id] = self.effects[key] = effect
        return effect

    def __getitem__(self, key: str | int) -> "Effect[H]":
        return self.effects[key]

    def __repr__(self) -> str:
        return f"<{self.name} family>"


@dataclass(eq=False, repr=False)
class Effect(Generic[H]):
    """One entry of the registry.

    Attributes:
        text: What it does, with its figures in braces. Nothing but people reads it.
        further: What a second and a third of it add.
        place: Its place in the registry, which orders handlers that have the same `order`.
        outside: Each function that applies it without a hook, and how.
        steps: The handlers that run as tasks, by the names that saved games hold.
        ways: How each limited use is named, where that is not simply by its title.
    """

    family: Family[H]
    key: str | int
    id: str
    name: str
    text: str
    further: tuple[str, ...]
    place: int
    handlers: "dict[Hook[..., Any], Handler]" = field(default_factory=dict)
    outside: dict[object, Handling] = field(default_factory=dict)
    steps: dict[str, Callable[..., None]] = field(default_factory=dict)
    ways: dict[str, str] = field(default_factory=dict)

    @property
    def title(self) -> str:
        return self.family.titled.format(self.name)

    @property
    def handling(self) -> Handling:
        ways = [hook.handling for hook in self.handlers] + list(self.outside.values())
        if Handling.COMPUTED in ways:
            return Handling.COMPUTED
        return Handling.CLAIMED if Handling.CLAIMED in ways else Handling.STORY

    def wording(self, count: int = 3) -> str:
        """Return its text for someone who has so many of it, with its figures still in braces."""
        stacked = zip(("two", "three"), self.further[: count - 1], strict=False)
        clauses = [f"; with {many}, {clause}" for many, clause in stacked]
        return f"{self.text.removesuffix('.')}{''.join(clauses)}."

    def step(self, function: F) -> F:
        """Register a function that one of its handlers schedules for later."""
        self.steps[function.__name__] = function
        return function

    def applied_in(self, *functions: object) -> None:
        """Say that these functions apply it by themselves, with no hook."""
        self.outside |= dict.fromkeys(functions, Handling.COMPUTED)

    def used_through(self, *functions: object) -> None:
        """Say that a player uses it by calling these functions."""
        self.outside |= dict.fromkeys(functions, Handling.CLAIMED)

    def __repr__(self) -> str:
        return f"<{self.title}>"


EFFECTS: dict[str, Effect[Any]] = {}


class Holding(Protocol):
    @property
    def effect(self) -> Effect[Any]: ...


Answering = Sequence[tuple[Callable[..., R], Any]]


class Holdings:
    """The effects that something holds.

    Attributes:
        by_hook: The handlers that answer each hook, in order, each with what it is held as.
    """

    def __init__(self, held: Iterable[Holding]) -> None:
        self._held = tuple(held)
        self.by_hook: dict[Hook[..., Any], list[tuple[Callable[..., Any], Any]]] = {}
        entries = [
            (hook, handler, held)
            for held in self._held
            for hook, handler in held.effect.handlers.items()
        ]
        entries.sort(key=lambda entry: (entry[1].order, entry[2].effect.place))
        for hook, (function, _, once), holding in entries:
            found = self.by_hook.setdefault(hook, [])
            if not (once and any(function is earlier for earlier, _ in found)):
                found.append((function, holding))

    def __iter__(self) -> Iterator[Any]:
        return iter(self._held)

    @property
    def held(self) -> "Holdings":
        return self

    @cached_property
    def unhandled(self) -> list[Any]:
        """Those that no engine computes, and that nobody can claim."""
        return [held for held in self._held if held.effect.handling is Handling.STORY]


class Holder(Protocol):
    @property
    def held(self) -> Holdings: ...


Holders = Holder | tuple[Holder | None, ...] | None


class Hook(Generic[P, R]):
    """A question that an engine puts to effects. A handler takes what is held, then `P`.

    Args:
        handling: What answering this hook says of an effect.
    """

    def __init__(self, about: str, handling: Handling = Handling.COMPUTED) -> None:
        self.about, self.handling = about, handling

    def __repr__(self) -> str:
        return f"<hook: {self.about}>"

    def on(
        self, *effects: Effect[H], order: int = 0, once: bool = False
    ) -> Callable[[Callable[Concatenate[H, P], R]], Callable[Concatenate[H, P], R]]:
        """Register a handler. Those of one holder run by `order`, lowest first.

        With `once`, it runs once for a holder who has several of `effects`.
        """

        def register(function: Callable[Concatenate[H, P], R]) -> Callable[Concatenate[H, P], R]:
            for effect in effects:
                if self in effect.handlers:
                    raise ValueError(f"The {effect.title} has two handlers for one hook.")
                effect.handlers[self] = Handler(function, order, once)
            return function

        return register

    def give(self, effect: Effect[H], handler: Callable[Concatenate[H, P], R]) -> None:
        """Register a handler that is short enough to be a lambda."""
        self.on(effect)(handler)

    def handlers(self, holders: Holders) -> Answering[R]:
        """Return each handler with what it is held as, holder by holder."""
        if holders is None:
            return ()
        if not isinstance(holders, tuple):
            return holders.held.by_hook.get(self, ())
        found: list[tuple[Callable[..., R], Any]] = []
        for holder in holders:
            if holder is not None:
                found += holder.held.by_hook.get(self, ())
        return found

    def held_by(self, holders: Holders) -> bool:
        return bool(self.handlers(holders))

    def each(self, holders: Holders, /, *args: P.args, **kwargs: P.kwargs) -> list[R]:
        """Call every handler."""
        answers = []
        for handler, held in self.handlers(holders):
            answers.append(handler(held, *args, **kwargs))
        return answers

    def named(self, holders: Holders, /, *args: P.args, **kwargs: P.kwargs) -> list[tuple[Any, R]]:
        """Call every handler, and return each answer that is not empty with what gave it."""
        answers = []
        for handler, held in self.handlers(holders):
            if answer := handler(held, *args, **kwargs):
                answers.append((held, answer))
        return answers

    def first(self, holders: Holders, /, *args: P.args, **kwargs: P.kwargs) -> R | None:
        """Call handlers until one gives an answer that is not empty."""
        for handler, held in self.handlers(holders):
            answer = handler(held, *args, **kwargs)
            if answer:
                return answer
        return None


class Gathering(Hook[P, Iterable[T]]):
    """A hook whose handlers each yield any number of things."""

    def gather(self, holders: Holders, /, *args: P.args, **kwargs: P.kwargs) -> list[T]:
        found: list[T] = []
        for handler, held in self.handlers(holders):
            found += handler(held, *args, **kwargs)
        return found


class Relay(Hook[Concatenate[T, P], T]):
    """A hook whose handlers pass a value from one to the next."""

    def relay(self, holders: Holders, value: T, /, *args: P.args, **kwargs: P.kwargs) -> T:
        for handler, held in self.handlers(holders):
            value = handler(held, value, *args, **kwargs)
        return value


class Mark(Hook[[], bool]):
    """Something that is simply true of some effects."""

    def set(self, *effects: Effect[Any]) -> None:
        self.on(*effects)(lambda _: True)

    def has(self, effect: Effect[Any]) -> bool:
        return self in effect.handlers
