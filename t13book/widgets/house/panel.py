"""Every switch, with its default, its reason and an example."""

from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from t13book.core.models import Read
from t13book.core.names import look_up
from t13book.draw.html import Templates
from t13book.rules.house import DEFAULT_RULES, HouseRules
from t13book.widgets.book import Book, BookPanel
from t13book.widgets.kit import action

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
    """Changes are saved in the roster folder at once, for everyone who uses it."""

    def __init__(self, book: Book | None = None) -> None:
        super().__init__(book)
        self.show(self.surface(self._draw))

    @action
    def set_rule(self, key: str, value: object) -> None:
        look_up(key, HouseRules.model_fields, "house rule")
        self.book.set_rules(self.book.rules.plain() | {key: value})

    @action
    def reset_rules(self) -> None:
        self.book.set_rules(DEFAULT_RULES)

    def _draw(self) -> Markup:
        groups: dict[str, list[Switch]] = {}
        for key, field in HouseRules.model_fields.items():
            extra: Any = field.json_schema_extra
            schema = next((one.schema for one in field.metadata if isinstance(one, Read)), {})
            words = (field.title or "", field.description or "", (field.examples or [""])[0])
            value = getattr(self.book.rules, key)
            if "enum" in schema:
                schema = {"enum": list(value.__class__)}
            switch = Switch(key, *words, value, field.default, schema)
            groups.setdefault(extra["group"], []).append(switch)
        changed = len(self.book.rules.plain())
        return _TEMPLATES.render("house.html", groups=groups, changed=changed, book=self.book)
