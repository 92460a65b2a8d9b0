"""Traits that are read from what a panel is showing, so the two cannot disagree.

Nothing is worked out for a trait until it is read or observed.
"""

import warnings
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any, TypeVar

import ipywidgets as w
import traitlets

from t13book.core.errors import T13Error
from t13book.core.names import unknown
from t13book.widgets.kit.visitors import ONE_AT_A_TIME

T = TypeVar("T")

# Someone who joins a shared notebook late is shown a widget's text in place of the widget.
HOW_TO_SEE_IT = "To use it, reload this page or run the cell again."


def _alike(old: object, new: object) -> bool:
    return old is new or (type(old) is type(new) and old == new)


class Output(traitlets.TraitType[T, Any]):
    """A read-only trait. It decorates the method that reads it, as `property` does.

    While that method raises `T13Error`, as for a half-typed number, the trait stays as it was.
    """

    read_only = True

    def __init__(self, read: Callable[[Any], T]) -> None:
        super().__init__(help=read.__doc__)
        self._read = read

    def same(self, old: object, new: object) -> bool:
        return _alike(old, new)

    def get(self, obj: Any, cls: type[Any] | None = None) -> T | None:
        try:
            return self._read(obj)
        except T13Error:
            last: T | None = obj._announced.get(self.name)
            return last

    def set(self, obj: Any, value: Any) -> None:
        # `hold_trait_notifications` ends by setting each trait to what it already is.
        if not self.same(self.get(obj), value):
            raise traitlets.TraitError(f'The "{self.name}" trait is read-only.')


class Latest(Output[T]):
    """An output for something that happens, such as a roll: one just like the last is news too."""

    def same(self, old: object, new: object) -> bool:
        return old is new


class Input(Output[T]):
    """A writable trait. What it is set to goes to its owner's `_take`."""

    read_only = False

    def set(self, obj: Any, value: Any) -> None:
        obj.update(**{str(self.name): value})


class Observable(traitlets.HasTraits):
    """Has `Input` and `Output` traits, and calls `announce` whenever they may have changed."""

    _started = _setting = False
    _complaint = ""

    def update(self, **inputs: Any) -> None:
        """Set several `inputs` at once. If one is refused, with `T13Error`, none is changed.

        >>> from t13book.widgets import SwayPanel
        >>> panel = SwayPanel()
        >>> panel.update(query="300 people", potency="banal")
        >>> panel.value.chi
        15
        """
        known = self._inputs()
        for name in inputs:
            if name not in known:
                raise unknown(name, known, f"input of {type(self).__name__}")
        with ONE_AT_A_TIME:
            if all(_alike(getattr(self, name), new) for name, new in inputs.items()):
                return
            self._setting = True
            try:
                self._change(inputs)
                self.refresh()
            finally:
                self._setting = False
            self._notify(catching=False)

    def observe(self, handler: Any, names: Any = traitlets.All, type: Any = "change") -> None:
        """Call `handler` with each change to the traits in `names`, as any widget does.

        >>> from t13book.widgets import SwayPanel
        >>> panel = SwayPanel(query="3 people")
        >>> panel.observe(lambda change: print(change.new.chi), "value")
        >>> panel.query = "300 people"
        15
        """
        super().observe(handler, names, type)
        if self._started:
            self._follow_observers()

    def refresh(self) -> None:
        """Bring everything shown up to date, and then `announce`."""
        self.announce()

    def announce(self) -> None:
        """Tell observers what has changed. One that fails cannot undo or hide the change."""
        if not self._started:
            self._started = True
            self._follow_observers()
        if not self._setting:
            self._notify(catching=True)

    def _take(self, inputs: Mapping[str, Any]) -> None:
        """Act on new values for some `Input` traits: on all of them, or raise and act on none."""
        raise NotImplementedError

    def _change(self, inputs: Mapping[str, Any]) -> None:
        self._take(inputs)

    def _observer_failed(self, text: str) -> None:
        warnings.warn(text, RuntimeWarning, stacklevel=2)

    def _observers_recovered(self, text: str) -> None:
        """Withdraw what `_observer_failed` said."""

    def _inputs(self) -> list[str]:
        return [name for name, trait in self.traits().items() if isinstance(trait, Input)]

    @cached_property
    def _announced(self) -> dict[str, Any]:
        """What the observers of each observed trait last heard."""
        return {}

    def _is_observed(self, name: str) -> bool:
        handlers = self._trait_notifiers
        return any(any(handlers.get(key, {}).values()) for key in (name, traitlets.All))

    def _follow_observers(self) -> None:
        for name, trait in self.traits().items():
            if isinstance(trait, Output) and self._is_observed(name):
                self._announced.setdefault(name, getattr(self, name))

    def _notify(self, *, catching: bool) -> None:
        # Each is read in its turn, as an observer of one may set another.
        failed = False
        for name in list(self._announced):
            if not self._is_observed(name):
                self._announced.pop(name, None)
                continue
            old, new = self._announced[name], getattr(self, name)
            if getattr(type(self), name).same(old, new):
                continue
            self._announced[name] = new
            if self._complaint and not failed:
                self._observers_recovered(self._complaint)
            try:
                self._notify_trait(name, old, new)
            except Exception as error:
                if not catching:
                    raise
                failed, cause = True, f"{type(error).__name__}: {error}"
                self._complaint = f"The notebook's code that follows “{name}” failed. {cause}"
                self._observer_failed(self._complaint)


class Described(w.ValueWidget):
    """A widget with a line of text for wherever it cannot be drawn."""

    def gist(self) -> str:
        """Say in a few words what is on show. It is kept in the notebook, so it holds no secret."""
        return ""

    def __repr__(self) -> str:
        name, gist = type(self).__name__, self.gist()
        return f"<{name}: {gist}. {HOW_TO_SEE_IT}>" if gist else f"<{name}. {HOW_TO_SEE_IT}>"

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, Any]:
        # ipywidgets would cut the text short.
        return {**super()._repr_mimebundle_(**kwargs), "text/plain": repr(self)}


class ObservableWidget(Observable, Described):
    """A widget whose `value` and inputs are read from its own state."""

    def __repr__(self) -> str:
        # A traceback may show one whose constructor was refused.
        return super().__repr__() if self._started else f"<{type(self).__name__}>"

    def _begin(self, inputs: Mapping[str, Any]) -> None:
        """Take a constructor's inputs, before anything is drawn."""
        try:
            if inputs:
                with ONE_AT_A_TIME:
                    self._change(inputs)
        except Exception:
            self.close()
            raise


def given(**arguments: Any) -> dict[str, Any]:
    """Return the arguments of a constructor that were not left out."""
    return {name: value for name, value in arguments.items() if value is not None}
