import pytest

from t13book import cli
from t13book.core.bundled import bundled
from t13book.serve import lab, workbook


@pytest.fixture
def options_for(monkeypatch, folder):
    def run(*args):
        served = []
        monkeypatch.setattr(workbook, "serve", served.append)
        assert cli.main([*args, "--characters", str(folder)]) == 0
        return served[0]

    return run


def test_alone_it_listens_on_loopback_with_a_cap_and_preheats(options_for, folder):
    options = options_for()
    assert (options.ip, options.port, options.characters) == ("127.0.0.1", 8866, folder)
    assert (options.most_kernels, options.idle_seconds, options.preheats) == (20, None, True)
    assert not options.share


def test_sharing_listens_everywhere_with_limits_and_never_preheats(options_for):
    options = options_for("--share")
    assert (options.ip, options.most_kernels, options.idle_seconds) == ("0.0.0.0", 20, 7200)
    assert not options.preheats


@pytest.mark.parametrize(
    "args",
    [
        ["--ip", "0.0.0.0"],
        ["--ip", "::"],
        ["--ip", ""],
        ["--ip", "192.0.2.7"],
        ["--ip", "laptop.example"],
        ["--address", "https://t13.example.org"],
    ],
)
def test_a_roster_that_others_can_reach_has_a_token_but_a_demo_needs_none(options_for, args):
    assert options_for(*args).idle_seconds == 7200
    assert len(workbook._config(options_for(*args)).Voila.token) == 24
    assert workbook._config(options_for(*args, "--demo")).Voila.token == ""


@pytest.mark.parametrize("ip", ["127.0.0.1", "127.0.0.2", "::1", "LocalHost"])
def test_this_computer_alone_needs_no_token_and_checks_the_host_name(options_for, ip):
    config = workbook._config(options_for("--ip", ip)).Voila
    assert config.token == ""
    assert config.tornado_settings["allow_remote_access"] is False


def test_a_demo_never_learns_where_the_hosts_roster_is(options_for):
    options = options_for("--demo", "--max-kernels", "5", "--idle", "1.5")
    assert (options.characters, options.most_kernels, options.idle_seconds) == (None, 5, 90)
    assert not options.preheats


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["--port", "eighty"], "The port must be a whole number"),
        (["--port", "70000"], "The port must be from 1"),
        (["--max-kernels", "0"], "--max-kernels must be from 1"),
        (["--address", "https://example.org/t13"], "--address must be the root of a site"),
        (["--address", "ftp://example.org"], "--address must be the root of a site"),
        (["--address", "laptop:port"], "--address must be the root of a site"),
        (["--demo", "lab"], "JupyterLab runs any code"),
    ],
)
def test_a_bad_option_is_named(args, cause, capsys):
    assert cli.main(args) == 1
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize("minutes", ["soon", "0", "nan", "inf"])
def test_a_bad_idle_time_is_named(minutes, capsys):
    with pytest.raises(SystemExit):
        cli.main(["--idle", minutes])
    assert "must be a number of minutes" in capsys.readouterr().err


def test_check_prints_what_it_can_and_fails_for_what_it_cannot(folder, capsys):
    mara, broken = folder / "mara-quill.yaml", folder / "broken.yaml"
    broken.write_text("name: [")
    assert cli.main(["check", str(mara)]) == 0
    assert cli.main(["check", str(broken), str(folder / "absent.yaml"), str(mara)]) == 1
    printed = capsys.readouterr()
    assert printed.out.count("Mara Quill") == 2
    assert "broken.yaml" in printed.err
    assert "absent.yaml" in printed.err


def test_lab_adds_missing_notebooks_and_never_overwrites_one(tmp_path):
    assert len(lab.copy_notebooks(tmp_path)) >= len(list(bundled("notebooks").glob("*/*.ipynb")))
    mine, lost = tmp_path / "lessons/01-boons.ipynb", tmp_path / "lessons/02-facets.ipynb"
    mine.write_text("my edits")
    lost.unlink()
    assert lab.copy_notebooks(tmp_path) == [lost]
    assert mine.read_text() == "my edits"


def test_lab_says_how_to_get_jupyterlab(monkeypatch, capsys):
    monkeypatch.setattr(lab.importlib.util, "find_spec", lambda _: None)
    assert cli.main(["lab"]) == 1
    assert 'pip install ".[lab]"' in capsys.readouterr().err


def test_check_names_broken_house_rules_once_and_still_prints_the_figures(folder, capsys):
    (folder / "house-rules.yaml").write_text("potency: Bould\n")
    assert cli.main(["check", str(folder / "mara-quill.yaml"), str(folder / "ser-anwen.yaml")]) == 1
    printed = capsys.readouterr()
    assert "Personality Boon 28" in printed.out
    assert "Ser Anwen" in printed.out
    assert printed.err.count("house-rules.yaml, line 1") == 1
    assert "Did you mean Bold?" in printed.err


def test_check_keeps_the_good_house_rules_beside_a_slip(folder, capsys, monkeypatch):
    (folder / "house-rules.yaml").write_text("potency: Bould\ncriticals: yes\n")
    monkeypatch.setattr("t13book.printing.report.report", lambda sheet: sheet.rules.plain())
    assert cli.main(["check", str(folder / "mara-quill.yaml")]) == 1
    assert capsys.readouterr().out == "{'criticals': True}\n"
