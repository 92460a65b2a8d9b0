"""Finding every rule that the source can put on a step, without running it.

A step's rule reaches it through `Step(...)` or through any helper with a parameter called `rule`,
so each call to one of those is traced back to the text that it can pass.
"""

import ast
from collections import defaultdict
from pathlib import Path

import t13book

PACKAGE = Path(t13book.__file__).parent
_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def sources():
    """The other games show no rule tags."""
    paths = (path for path in PACKAGE.rglob("*.py") if "other_games" not in path.parts)
    return {path.relative_to(PACKAGE).as_posix(): path.read_text("utf-8") for path in paths}


def _parameters(node):
    if isinstance(node, ast.ClassDef):
        return [line.target.id for line in node.body if isinstance(line, ast.AnnAssign)]
    return [one.arg for one in node.args.args if one.arg not in ("self", "cls")]


def _texts(node, scope, seen=()):
    """Yield the literal text that an expression can be, following names within the module."""
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    elif isinstance(node, ast.IfExp):
        yield from (*_texts(node.body, scope, seen), *_texts(node.orelse, scope, seen))
    elif isinstance(node, ast.BoolOp):
        for value in node.values:
            yield from _texts(value, scope, seen)
    elif isinstance(node, ast.Name) and node.id not in seen:
        for value in scope[node.id]:
            yield from _texts(value, scope, (*seen, node.id))


def _bind(target, value, scope):
    if isinstance(target, ast.Name):
        scope[target.id].append(value)
    elif isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple):
        for part, item in zip(target.elts, value.elts, strict=False):
            _bind(part, item, scope)
    elif isinstance(value, ast.IfExp):
        _bind(target, value.body, scope)
        _bind(target, value.orelse, scope)


def _scope(nodes):
    scope = defaultdict(list)
    for node in nodes:
        if isinstance(node, ast.Assign):
            _bind(node.targets[0], node.value, scope)
        elif isinstance(node, ast.For | ast.comprehension):
            for item in getattr(node.iter, "elts", ()):
                _bind(node.target, item, scope)
        elif isinstance(node, _FUNCTIONS):
            for one, default in zip(node.args.args[::-1], node.args.defaults[::-1], strict=False):
                scope[one.arg].append(default)
    return scope


def _takers(tree):
    for node in ast.walk(tree):
        if isinstance(node, (*_FUNCTIONS, ast.ClassDef)):
            names = _parameters(node)
            yield node.name, names.index("rule") if "rule" in names else None


def rules_named(modules):
    """Map each rule to the first place that names it."""
    trees = {name: ast.parse(text) for name, text in modules.items()}
    anywhere = defaultdict(set, {"Step": {1}})
    for name, place in (taker for tree in trees.values() for taker in _takers(tree)):
        anywhere[name].add(place)
    found = {}
    for module, tree in trees.items():
        own = {name: {place} for name, place in _takers(tree)}
        for block in (node for node in ast.walk(tree) if isinstance(node, _FUNCTIONS)):
            scope = _scope([*tree.body, *ast.walk(block)])
            for call in (node for node in ast.walk(block) if isinstance(node, ast.Call)):
                name = getattr(call.func, "id", None) or getattr(call.func, "attr", "")
                places = (own.get(name) or anywhere[name]) - {None}
                passed = [call.args[place] for place in places if place < len(call.args)]
                passed += [one.value for one in call.keywords if one.arg == "rule"]
                for text in (text for node in passed for text in _texts(node, scope)):
                    found.setdefault(text, f"{module}:{call.lineno}")
    return found
