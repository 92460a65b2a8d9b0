"""Labels that a menu lists under headings."""

from typing import Self


class Grouped(str):
    """A label, and the heading that it goes under. With a blank `group` it goes under none."""

    group: str

    def __new__(cls, label: str, group: str = "") -> Self:
        grouped = super().__new__(cls, label)
        grouped.group = group
        return grouped

    def __eq__(self, other: object) -> bool:
        # A menu that is kept for its labels must be drawn again when their headings change.
        return super().__eq__(other) is True and self.group == getattr(other, "group", self.group)

    __hash__ = str.__hash__


def group_of(label: object) -> str:
    return label.group if isinstance(label, Grouped) else ""
