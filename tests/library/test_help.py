"""Every documented call explains itself, and returns something that reads well."""

import ast
import dataclasses
import doctest
import inspect
import pydoc
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from types import SimpleNamespace

import pytest
from IPython.core.completer import provisionalcompleter
from IPython.core.interactiveshell import InteractiveShell

import t13book as t13
from t13book.ordeal import Setup
from tests.library.documented import documented_calls

ROOT = Path(__file__).parents[2]
CALLS = documented_calls()
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
LONGEST_REPR = 240


class Watching(ast.NodeTransformer):
    """Passes each call, and then what it returns, through `_note`."""

    def visit_Call(self, node):
        self.generic_visit(node)
        node.func = noted("called", node.func)
        return noted("returned", node)


def noted(kind, node):
    return ast.Call(ast.Name("_note", ast.Load()), [ast.Constant(kind), node], [])


def run_examples(text):
    """Run the `>>>` examples in a namespace of their own, and list their calls and results."""
    seen = SimpleNamespace(called=[], returned=[])

    def note(kind, value):
        getattr(seen, kind).append(value)
        return value

    namespace = {"__name__": "example", "_note": note}
    for example in doctest.DocTestParser().get_examples(text):
        if not example.exc_msg:
            tree = ast.fix_missing_locations(Watching().visit(ast.parse(example.source)))
            exec(compile(tree, "<example>", "exec"), namespace)
    return seen


def ours(value):
    """Yield a value that is one of t13book's own types, or those inside a plain collection."""
    if type(value).__module__.startswith("t13book"):
        yield value
    elif isinstance(value, Mapping):
        yield from ours([*value, *value.values()])
    elif isinstance(value, list | tuple):
        for item in value:
            yield from ours(item)


def poor_reprs(returned):
    """Check the results, and the parts of them that someone would look at next."""
    results = list(ours(returned))
    records = filter(dataclasses.is_dataclass, results)
    parts = [
        getattr(record, field.name) for record in records for field in dataclasses.fields(record)
    ]
    poor = {}
    for value in (*results, *ours(parts)):
        text = repr(value)
        if len(text) > LONGEST_REPR or " at 0x" in text or "\n" in text or not text.strip("<>"):
            poor[type(value)] = text[:100]
    return poor


@pytest.mark.parametrize("name", CALLS)
def test_help_gives_the_arguments_and_an_example_that_runs_anywhere(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    call = CALLS[name]
    text = inspect.getdoc(call) or ""
    assert text.partition(">>>")[0].strip(), "It does not say what it does."
    for parameter in inspect.signature(call).parameters.values():
        if parameter.kind is parameter.VAR_KEYWORD:
            assert parameter.name in text, f"**{parameter.name} is not explained."
    returned = run_examples(text).returned
    assert returned, "It has no example."
    assert poor_reprs(returned) == {}
    assert list(tmp_path.iterdir()) == [], "Its example leaves files behind."


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_whatever_the_manual_calls_has_an_example_and_returns_a_short_repr(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    seen = run_examples(page.read_text("utf-8"))
    assert poor_reprs(seen.returned) == {}
    if page.name != "architecture.md":  # That page is about the inside of the library.
        own = [
            call
            for call in seen.called
            if str(getattr(call, "__module__", "")).startswith("t13book")
        ]
        assert {
            call.__qualname__ for call in own if ">>>" not in (inspect.getdoc(call) or "")
        } == set()


@pytest.mark.parametrize("model", [t13.Character, Setup])
def test_of_shows_every_field(model):
    shown = inspect.signature(model.of).parameters
    assert list(shown) == ["data", *model.model_fields]
    assert f"name={model().name!r}" in pydoc.render_doc(model.of)


def test_a_call_that_passes_keywords_on_shows_them():
    assert inspect.signature(t13.roll).parameters["proficiencies"].default == 1
    assert inspect.signature(t13.odds.attack).parameters["active"].default is True
    assert "runs" in inspect.signature(t13.odds.attack).parameters


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("t13.ord", "ordeal"),
        ("t13.wid", "widgets"),
        ("t13.load_", "load_ordeal"),
        ("t13.ordeal.sim", "simulate_fight"),
        ("t13.widgets.Sheet", "SheetPanel"),
        ("t13.Character.of(perso", "persona="),
    ],
)
def test_tab_completion(typed, offered):
    shell = InteractiveShell(user_ns={"t13": t13})
    with provisionalcompleter():
        found = [completion.text for completion in shell.Completer.completions(typed, len(typed))]
    assert offered in [text.rpartition(".")[2] for text in found]


def test_importing_t13book_leaves_the_heavy_packages_until_they_are_used():
    script = (
        "import sys, t13book as t13; dir(t13); repr(t13.sample('Mara Quill'));"
        "print([m for m in ('pandas', 'ipywidgets', 't13book.ordeal.game') if m in sys.modules]);"
        "t13.ordeal, t13.load_ordeal, t13.widgets.DicePanel; print('pandas' in sys.modules)"
    )
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert ran.stdout.split() == ["[]", "False"]
