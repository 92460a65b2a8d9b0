"""The `t13book` command."""

import argparse
import io
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from t13book.core.errors import T13Error
from t13book.core.names import whole
from t13book.store.folder import roster_folder, user_folder

_PORTS = {None: 8866, "lab": 8888}


def _serving_options(parser: argparse.ArgumentParser) -> None:
    # Left unset rather than defaulted, so that options given before `lab` are not overwritten.
    add, unset = parser.add_argument, argparse.SUPPRESS
    add("--port", default=unset, help="the first port to try (8866; 8888 for lab)")
    add("--ip", default=unset, help="the address to listen on (127.0.0.1)")
    add("--no-browser", action="store_true", default=unset, help="do not open a browser")
    add("--characters", metavar="DIR", default=unset, help="the roster folder")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("t13book", description="Open the T13 workbook in a browser.")
    parser.add_argument("--version", action="version", version=version("t13book"))
    _serving_options(parser)
    commands = parser.add_subparsers(dest="command", title="other commands")
    lab = commands.add_parser("lab", help="open JupyterLab on your own copy of the notebooks")
    _serving_options(lab)
    lab.add_argument("--notebooks", metavar="DIR", type=Path, help="where to keep your copy")
    check = commands.add_parser("check", help="print each character's figures and problems")
    check.add_argument("files", metavar="FILE", nargs="+", type=Path)
    return parser


def _check(files: Sequence[Path]) -> int:
    from t13book.printing.report import report
    from t13book.store.files import load
    from t13book.store.house import load_rules

    status = 0
    for path in files:
        try:
            print(report(load(path, rules=load_rules(path.parent))))
        except T13Error as error:
            print(error, file=sys.stderr)
            status = 1
    return status


def _run(args: argparse.Namespace) -> int:
    if args.command == "check":
        return _check(args.files)
    characters = roster_folder(getattr(args, "characters", None))
    ip, browse = getattr(args, "ip", "127.0.0.1"), not hasattr(args, "no_browser")
    port = whole(getattr(args, "port", _PORTS[args.command]), "The port", 1, 65_400)
    if args.command == "lab":
        from t13book.serve.lab import lab

        lab(args.notebooks or user_folder() / "notebooks", characters, ip, port, browse)
    else:
        from t13book.serve.workbook import serve

        serve(characters, ip, port, browse)
    return 0


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A Windows console or pipe may have no way to show a suit or a name.
        sys.stdout.reconfigure(errors="replace")
    try:
        return _run(_parser().parse_args(argv))
    except T13Error as error:
        print(f"t13book: {error}", file=sys.stderr)
        return 1
