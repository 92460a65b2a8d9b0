import pytest

from t13book.core.documents import read_document
from t13book.core.errors import T13Error


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("```yaml\nname: Desi\n```", "line 1: ``` belongs to a chat"),
        ("{\\rtf1\\ansi name: Desi}", "rich text"),
        ('// mine\n{\n  "name": "Desi"\n}', "line 1: // does not begin a comment"),
        ("name: Desi\nchi 5\ncore: Key", "line 2: “chi 5” needs a colon"),
        ("name: Desi\nchi = 5\n", "line 2: “chi = 5” needs a colon"),
        ("name: Desi\nch", "cut short"),
    ],
)
def test_what_pasting_leaves_behind_is_named(text, says):
    with pytest.raises(T13Error, match=says):
        read_document(text.encode(), "a.yaml")


def test_someone_called_null_keeps_their_name():
    assert read_document(b"name: Null\nnotes: null", "a.yaml").data == {
        "name": "Null",
        "notes": None,
    }
