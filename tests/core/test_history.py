import pytest

from t13book.core.errors import T13Error
from t13book.core.history import History


def test_a_new_move_forgets_what_was_undone():
    history = History(0)
    history.push(1)
    history.push(2)
    assert (history.undo(), history.can_undo, history.can_redo) == (1, True, True)
    history.push(3)
    assert (history.can_redo, history.undo(), history.undo(), history.redo()) == (False, 1, 0, 1)


def test_the_ends_are_refused():
    history = History(0)
    for move in (history.undo, history.redo):
        with pytest.raises(T13Error, match=f"nothing to {move.__name__}"):
            move()
    assert history.present == 0
