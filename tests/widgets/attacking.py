"""Playing the Attack tab's attack to its end."""

from t13book.core.decisions import Move


def played_out(user, *wanted):
    """Take each of the `wanted` options when it is first offered, and otherwise the default."""
    replay, left = user.panel.fight.replay, list(wanted)
    while not replay.over:
        if asked := replay.decision:
            offered = left and any(option.key == left[0] for option in asked.legal)
            replay.play(Move(option=left.pop(0)) if offered else asked.default)
        else:
            replay.forward()
    assert not left, f"Never offered: {left}"
    user.panel.refresh()
    return user
