"""A drop-down list of the roster."""

from collections.abc import Mapping
from typing import Any

import ipywidgets as w

from t13book.character import Sheet
from t13book.widgets.book import Book, Who
from t13book.widgets.kit import Input
from t13book.widgets.kit.traits import ObservableWidget


class CharacterPicker(ObservableWidget, w.Box):
    """A drop-down list whose `value` is a character's Sheet, kept up to date as they change.

    Args:
        value: A Sheet, a key or a name; by default whoever was last chosen in a panel.
        book: The roster; by default the one that the kernel's panels share.
        description: The label.
        **settings: Anything else that `ipywidgets.Box` takes, such as `layout`.

    >>> import t13book as t13
    >>> from t13book.widgets import CharacterPicker
    >>> CharacterPicker(t13.sample("Mara Quill")).value
    <Sheet of Mara Quill, Grunt>
    """

    def __init__(
        self,
        value: Who | None = None,
        *,
        book: Book | None = None,
        description: str = "Character",
        **settings: Any,
    ) -> None:
        self.book = book or Book.shared()
        super().__init__(**settings)
        self._key = self.book.current
        self._begin({} if value is None else {"value": value})
        self._list = w.Dropdown(description=description)
        self.children = (self._list,)
        self._filling = False
        self.refresh()
        self._list.observe(self._chosen, "value")
        self.book.watch(self.refresh)

    @Input
    def value(self) -> Sheet | None:
        """The Sheet of whoever is chosen. Set it to a Sheet, a key, a name or None."""
        return self.book.sheet(self.key) if self.key else None

    @Input
    def key(self) -> str:
        """Their key, or a blank. Unlike `value`, it changes only when someone else is chosen."""
        return self._key if self._key in self.book.sheets() else ""

    @property
    def description(self) -> str:
        return str(self._list.description)

    @description.setter
    def description(self, text: str) -> None:
        self._list.description = text

    def _take(self, inputs: Mapping[str, Any]) -> None:
        with self.book.admitting():
            self._key = self.book.find(inputs.get("value", inputs.get("key")), self.model_id)

    def _chosen(self, change: Any) -> None:
        if not self._filling:
            self.key = change.new

    def refresh(self) -> None:
        options = tuple((label, key) for key, label in self.book.labels().items())
        # A list that is given new options chooses the first of them on the way.
        self._filling = True
        try:
            self._list.options = options
            self._list.value = self.key or None
        finally:
            self._filling = False
        self.announce()

    def gist(self) -> str:
        return self.value.name if self.value else "nobody"

    def close(self) -> None:
        if self._started:
            self.book.unwatch(self.refresh)
            self._list.close()
        super().close()
