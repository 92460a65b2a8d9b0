"""Every switch, with its default, its reason and an example."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from t13book.core.errors import T13Error
from t13book.core.models import Read
from t13book.core.names import look_up
from t13book.core.words import counted
from t13book.draw.html import Templates
from t13book.rules.house import DEFAULT_RULES, HouseRules, Rules, house_rules
from t13book.store.disk import DiskError
from t13book.store.house import Slip, mend_rule, open_rules, replace_rules
from t13book.widgets.book import Book, BookPanel
from t13book.widgets.kit import Input, Output, action, given

_TEMPLATES = Templates("t13book.widgets.house")


@dataclass(frozen=True)
class Switch:
    key: str
    title: str
    reason: str
    example: str
    value: Any
    default: Any
    schema: dict[str, Any]


class HouseRulesPanel(BookPanel):
    """Changes are saved in the roster folder at once, for everyone who uses it.

    Its `value` is the house rules, which the trait `rules` sets.

    Args:
        book: The roster and house rules; by default those that the kernel's panels share.
        rules: House rules to save in place of the roster's: a `HouseRules`, or a dict of switches.

    >>> from t13book.widgets import Book, HouseRulesPanel
    >>> import tempfile
    >>> panel = HouseRulesPanel(Book(tempfile.mkdtemp()), rules={"potency": "Banal"})
    >>> print(panel.value.potency)
    Banal
    """

    def __init__(self, book: Book | None = None, *, rules: Rules = None) -> None:
        super().__init__(book)
        self._before_reset = DEFAULT_RULES
        self._begin(given(rules=rules))
        self.show(self.surface(self._draw))

    @Output
    def value(self) -> HouseRules:
        """The house rules as they stand."""
        return self.book.rules

    @Input
    def rules(self) -> HouseRules:
        """The house rules. Setting them saves them, for everyone who uses the roster."""
        return self.book.rules

    def _take(self, inputs: Mapping[str, Any]) -> None:
        self.book.set_rules(house_rules(inputs["rules"]))
        self._before_reset = DEFAULT_RULES

    def gist(self) -> str:
        return f"{counted(len(self.rules.plain()), 'rule')} changed"

    @action(repeats=True)
    def set_rule(self, key: str, value: object) -> None:
        look_up(key, HouseRules.model_fields, "house rule")
        try:
            rules = house_rules(self.book.rules.plain() | {key: value})
        except T13Error as error:
            # The message goes beside the control, which already names the rule.
            raise T13Error(error.reason) from None
        self.book.set_rules(rules)
        self._before_reset = DEFAULT_RULES

    @action
    def reset_rules(self) -> None:
        before = self.book.rules
        self.book.set_rules(DEFAULT_RULES)
        self._before_reset = before

    @action
    def undo_reset(self) -> None:
        self.book.set_rules(self._before_reset.plain() | self.book.rules.plain())
        self._before_reset = DEFAULT_RULES

    @action
    def mend(self, key: str, meant: str) -> None:
        mend_rule(self.book.roster.folder, key, meant)
        self.book.poll()

    @action
    def replace_file(self) -> None:
        _, unreadable = self._faults()
        if not unreadable:
            raise T13Error("Someone has already mended the file.")
        replace_rules(self.book.roster.folder, self.book.rules)
        self.book.poll()

    def _faults(self) -> tuple[tuple[Slip, ...], bool]:
        """Return the file's slips, and whether it is past mending entry by entry."""
        try:
            return open_rules(self.book.roster.folder).slips, False
        except T13Error as error:
            return (), not isinstance(error, DiskError)

    def _draw(self) -> Markup:
        slips, unreadable = self._faults() if self.book.trouble else ((), False)
        return _TEMPLATES.render(
            "house.html",
            groups=self._groups(),
            changed=len(self.book.rules.plain()),
            undoable=len(self._before_reset.plain()),
            trouble=self.book.trouble,
            slips=slips,
            unreadable=unreadable,
            fields=HouseRules.model_fields,
        )

    def _groups(self) -> dict[str, list[Switch]]:
        groups: dict[str, list[Switch]] = {}
        for key, field in HouseRules.model_fields.items():
            extra: Any = field.json_schema_extra
            schema = next((read.schema for read in field.metadata if isinstance(read, Read)), {})
            words = (field.title or "", field.description or "", (field.examples or [""])[0])
            value = getattr(self.book.rules, key)
            if "enum" in schema:
                schema = {"enum": list(value.__class__)}
            switch = Switch(key, *words, value, field.default, schema)
            groups.setdefault(extra["group"], []).append(switch)
        return groups
