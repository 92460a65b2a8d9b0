import pytest

from t13book.core.errors import T13Error
from t13book.other_games.system13 import (
    DIFFICULTIES,
    Hero,
    ability_code,
    intensity_class,
    material_strength,
)
from t13book.other_games.system13.intensities import difficulty, difficulty_name


def test_each_intensity_has_its_class():
    expected = ["Zero"] + ["Human"] * 10 + ["Super human"] * 10 + ["Abstract"] * 10
    assert [intensity_class(value).name for value in range(31)] == expected
    assert "11–20" in intensity_class(20).steps[0].text


@pytest.mark.parametrize("value", [-1, 31, "high", 2.5])
def test_an_intensity_is_a_whole_number_up_to_thirty(value):
    with pytest.raises(T13Error, match="An intensity must be"):
        intensity_class(value)


def test_ability_codes_count_skills():
    assert [ability_code(n).name for n in range(7)] == ["X", "D", "C", "B", "A", "A+", "A+"]


def test_difficulties_rise_in_fours_from_automatic_to_impossible():
    assert DIFFICULTIES == (0, 4, 8, 12, 16, 20, 24, 28, 32, 36, 40)
    assert (difficulty("Automatic"), difficulty("impossible")) == (0, 40)
    assert [difficulty_name(n) for n in (0, 4, 40)] == ["0 (automatic)", "4", "40 (impossible)"]
    with pytest.raises(T13Error, match="Use 8 or 12"):
        difficulty(10)


def test_the_worked_examples_of_material_strength():
    granite = material_strength("granite", "2 ft")
    assert (granite.value, material_strength("Asphalt", "1 inch").value) == (12, 3)
    assert [step.text for step in granite.steps] == [
        "Granite is in the band 9–10, whose top is 10.",
        "A thickness of 2 ft is 2 ft or more: +2 makes 12.",
    ]
    assert "Material strength 12" in granite._repr_html_()


@pytest.mark.parametrize(
    ("value", "materials"),
    [
        (0, "flesh, paper, leaves"),
        (2, "glass, balsa wood, cloth, soft rubber, polystyrene"),
        (4, "gold, ice, particle board, leather, hard rubber, asphalt"),
        (6, "lead, bone, silver, nylon, ABS plastic, lignum vitae"),
        (8, "bronze, uranium, Kevlar, rock, machinery"),
        (10, "iron, concrete, Spectra fiber, granite"),
        (12, "steel, diamond reinforced concrete, carbon composites"),
        (14, "advanced steel alloys, rugged nanomaterials, plast-steels"),
        (16, "Titanium-Nickel, super-heavy alloys"),
    ],
)
def test_a_material_is_listed_at_the_top_of_its_band(value, materials):
    assert {material_strength(name, "6 in").value for name in materials.split(", ")} == {value}


@pytest.mark.parametrize(
    ("change", "thicknesses"),
    [
        (-1, ["1.99 in", '1/2"', "1 1/2 inches", "5 cm", ".5in", "3 mm"]),
        (0, ["2 in", "11.9 in", "5.08 cm", "30 centimetres"]),
        (1, ["1 ft", "12 in.", "1' 11\"", "1ft 6in", "0.5 m"]),
        (2, ["2 feet", "2-foot", "24 IN", "1 yard", "10 meters"]),
    ],
)
def test_thickness_at_the_boundaries(change, thicknesses):
    assert {material_strength("iron", text).value for text in thicknesses} == {10 + change}


def test_material_strength_never_goes_below_zero():
    assert material_strength("paper", "1 mm").value == 0


def test_the_open_band_asks_for_its_value():
    with pytest.raises(T13Error, match="no top"):
        material_strength("super-material", "1 ft")
    assert material_strength("super-material", "1 ft", listed=22).value == 23
    assert material_strength("iron", "3 in", listed=9).value == 9
    with pytest.raises(T13Error, match="from 17 to 30"):
        material_strength("super-material", "1 ft", listed=16)


@pytest.mark.parametrize("text", ["", "2", 2, "-3 in", "1,5 m", "2 miles", "1/0 in", "0 ft"])
def test_an_unclear_thickness_is_refused(text):
    with pytest.raises(T13Error, match="thickness"):
        material_strength("iron", text)


def test_a_misspelt_material_gets_a_suggestion():
    with pytest.raises(T13Error, match="Did you mean Granite"):
        material_strength("granit", "1 in")


def test_a_power_has_an_intensity_but_no_code():
    hero = Hero.of("Ada", 1, 2, 3, 4).with_power("Flight", 5).with_power("flight", 21, "will")
    (power,) = hero.powers
    assert (power.rating.name, power.code, power.suit) == ("Abstract", None, "Willpower")
    with pytest.raises(T13Error, match="Ruin belongs to no ability"):
        hero.with_power("Doom", 3, "ruin")
    with pytest.raises(T13Error, match="is an ability score"):
        hero.with_power("strength", 3)
