from typing import Annotated

import pytest
from pydantic import Field

from t13book.core.documents import read_document
from t13book.core.errors import T13Error
from t13book.core.models import Flag, Many, Model, Name, between


class Pet(Model):
    name: Name
    leg_count: Annotated[int, between(0, 8)] = 4
    tame: Flag = False
    indoors: Flag = Field(False, title="Sleeps in the house")


class Home(Model):
    pets: Many[Pet] = ()


def test_read_generously_and_written_one_way():
    home = Home.of(Pets={"NAME": " Rex ", "leg count": "3", "tame": " yes "})
    assert home.plain() == {"pets": [{"name": "Rex", "leg_count": 3, "tame": True}]}
    assert Pet.of(name=1984, leg_count="").plain() == {"name": "1984"}


def test_unknown_keys_are_kept_and_reported():
    home = Home.of(pets=[{"name": "Rex", "tamed": "no"}])
    assert home.plain()["pets"][0]["tamed"] == "no"
    assert list(home.unknown_keys()) == [(("pets", 0, "tamed"), "tame")]


def test_every_fault_names_its_line_and_field():
    document = read_document(b"pets:\n  - name: Rex\n    leg_count: 9\n  - tame: maybe\n", "a.yaml")
    with pytest.raises(T13Error) as refusal:
        Home.of(document)
    assert str(refusal.value).splitlines() == [
        "a.yaml, line 3: Pet “Rex”, Leg count: This must be from 0 to 8, not “9”.",
        "a.yaml, line 4: Pet 2, Name: This is needed. Add “name:” and its value.",
        "a.yaml, line 4: Pet 2, Tame: This must be yes or no, not “maybe”.",
    ]


def test_a_list_has_a_limit():
    with pytest.raises(T13Error, match="limit of 1,000 entries"):
        Home.of(pets=[{"name": "Ant"}] * 1001)


def test_a_blank_entry_does_not_shift_the_line_or_the_name_of_a_fault():
    typed = b"pets:\n  -\n  - name: Rex\n  - name: Tib\n    tame: maybe\n"
    with pytest.raises(T13Error, match="line 5: Pet “Tib”, Tame"):
        Home.of(read_document(typed, "a.yaml"))


def test_the_reason_comes_apart_from_the_field_and_shows_no_python():
    with pytest.raises(T13Error) as refusal:
        Home.of(pets={"name": "Rex", "leg_count": ["4"]})
    assert refusal.value.reason == "This must be a whole number, not a list."
    assert str(refusal.value) == f"Pet “Rex”, Leg count: {refusal.value.reason}"


@pytest.mark.parametrize(
    "extra", [{"tamed": "in 1984"}, {"tamed": "no", "tame": "yes"}, {"game": ["chess"]}]
)
def test_a_key_is_suggested_only_if_it_is_free_and_suits_the_value(extra):
    assert [near for _, near in Pet.of(name="Rex", **extra).unknown_keys()] == [""]


def test_a_field_with_a_title_goes_by_it_at_any_depth():
    with pytest.raises(T13Error, match=r"^Pet “Rex”, Sleeps in the house: This must be yes or no"):
        Home.of(pets=[{"name": "Rex", "indoors": "often"}])
