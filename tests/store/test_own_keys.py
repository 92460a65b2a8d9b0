"""Files whose own keys have the names of newer ones, and Cores keyed by either of their names."""

import pytest

from t13book import load, save

HITCH = "hitches:\n  - {{name: Rust, facet: Awe, bane: 6, {}}}\n"


@pytest.fixture
def written(tmp_path):
    def write(text):
        (path := tmp_path / "jo.yaml").write_text(f"name: Jo  # mine\npersona: Key\n{text}")
        return path

    return write


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("chosen: by the river god\n", "“chosen” is kept but not used. This must be a set"),
        ("Used: [rope, torch]\n", "“Used” is kept but not used"),
        ("enhanced: yes\n", "“enhanced” is kept"),
        ("chosen: {Enhancer: Speed, Awe: Light}\n", "The Enhancer Core, or Awe, is given twice"),
        (HITCH.format("modifier: Zeel"), "in Hitch “Rust” is kept but not used. “Zeel” is not a"),
        (HITCH.format("pending: ask Referee"), "“pending” in Hitch “Rust” is kept"),
        ("wounds: {level: flesh, resists: fire}\n", "“resists” in Wound 1 is kept"),
        ("alternates: {character: {name: Al, used: up}}\n", "“used” in Alternate “Al”"),
    ],
)
def test_the_file_opens_with_a_problem_and_a_save_leaves_the_key_alone(written, text, why):
    path = written(text)
    jo = load(path)
    assert why in " ".join(map(str, jo.problems()))
    save(jo.edit(chi=3), path)
    assert text in path.read_text()
    assert load(path).chi == 3


def test_using_the_newer_key_keeps_what_was_there(written):
    path = written("used: [rope, torch]\n")
    save(load(path).edit(used={"Blessing": "scene"}), path)
    kept = load(path).character.plain()
    assert (kept["used"], kept["own used"]) == ({"Blessing": "scene"}, ["rope", "torch"])


def test_a_choice_is_changed_under_the_name_that_it_was_typed_with(written):
    path = written("chosen: {Attacker: swing, Enhancer: Speed}  # theirs\nchi: 1\n")
    save(load(path).edit(chosen={"Trial": "haymaker", "Enhancer": None}), path)
    assert "chosen: {Attacker: haymaker}" in path.read_text()
    assert path.read_text().index("# theirs") < path.read_text().index("chi: 1")
