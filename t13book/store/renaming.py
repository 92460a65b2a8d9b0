"""Keeping what others think of a character when that character takes a new name."""

from collections.abc import Iterable, Mapping

from t13book.character import Character
from t13book.character.model.impression import name_key


def vacated(new_names: Mapping[str, str], everyone: Iterable[Character]) -> dict[str, str]:
    """Leave out each old name that someone else still has, as a view may be of them."""
    held = {character.name for character in everyone}
    return {
        old: new
        for old, new in new_names.items()
        if not any(name_key(name) == name_key(old) for name in held - {new})
    }


def followed(holder: Character, new_names: Mapping[str, str]) -> Character:
    """Put each self's views under the new names. One never replaces another that is held."""
    views = holder.impressions
    for old, new in new_names.items():
        others = {name_key(view.name) for view in views} - {name_key(old)}
        if name_key(new) not in others:
            views = tuple(
                view.but(name=new) if name_key(view.name) == name_key(old) else view
                for view in views
            )
    selves = tuple(
        other.but(character=followed(other.character, new_names)) for other in holder.alternates
    )
    if (views, selves) == (holder.impressions, holder.alternates):
        return holder
    return holder.but(impressions=views, alternates=selves)
