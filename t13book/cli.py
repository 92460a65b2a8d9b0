"""The `t13book` command."""

import argparse
import io
import sys
import warnings
from collections.abc import Sequence
from contextlib import suppress
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from t13book.core.errors import T13Error, quoted
from t13book.core.names import whole
from t13book.core.words import number
from t13book.rules.house import Rules
from t13book.serve.addresses import is_loopback, read_address
from t13book.serve.options import IDLE_MINUTES, MOST_KERNELS, Options
from t13book.store.folder import roster_folder, user_folder

_PORTS = {None: 8866, "lab": 8888}
_MOST_MINUTES = 100_000


def _serving_options(parser: argparse.ArgumentParser) -> None:
    # Left unset rather than defaulted, so that options given before `lab` are not overwritten.
    add, unset = parser.add_argument, argparse.SUPPRESS
    add("--port", default=unset, help="the first port to try (8866; 8888 for lab)")
    add("--ip", default=unset, help="where to listen (127.0.0.1); beyond this computer, shares")
    add("--no-browser", action="store_true", default=unset, help="do not open a browser")
    add("--characters", metavar="DIR", default=unset, help="the roster folder")
    most = f"the most pages open at once ({MOST_KERNELS})"
    add("--max-kernels", metavar="N", default=unset, help=most)


def _hosting_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("serving other people").add_argument
    add("--share", action="store_true", help="serve your network, behind a generated token")
    add("--demo", action="store_true", help="give each visitor a private copy of the samples")
    add("--address", metavar="URL", help="where the others reach you, as through a proxy")
    idle = "{share} when shared; {demo} in a demo".format(**IDLE_MINUTES)
    add("--idle", metavar="MINUTES", type=_minutes, help=f"end a page unused this long ({idle})")
    parser.add_argument("--no-preheat", action="store_true", help="keep no workbook ready to open")


def _minutes(text: str) -> float:
    with suppress(ValueError):
        if 0.01 <= float(text) <= _MOST_MINUTES:
            return float(text)
    limits = f"from 0.01 to {number(_MOST_MINUTES)}"
    raise argparse.ArgumentTypeError(f"must be a number of minutes {limits}, not {quoted(text)}")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("t13book", description="Open the T13 workbook in a browser.")
    parser.add_argument("--version", action="version", version=version("t13book"))
    _serving_options(parser)
    _hosting_options(parser)
    commands = parser.add_subparsers(dest="command", title="other commands")
    lab = commands.add_parser("lab", help="open JupyterLab on your own copy of the notebooks")
    _serving_options(lab)
    together = "work in the notebooks with others, behind a token; they can run code"
    lab.add_argument("--share", action="store_true", default=argparse.SUPPRESS, help=together)
    reached = "where the others reach you, as through a proxy"
    lab.add_argument("--address", metavar="URL", default=argparse.SUPPRESS, help=reached)
    lab.add_argument("--notebooks", metavar="DIR", type=Path, help="where to keep your copy")
    check = commands.add_parser("check", help="print what each character or adventure file holds")
    check.add_argument("files", metavar="FILE", nargs="+", type=Path)
    site = commands.add_parser("site", help="write the workbook as a site that needs no server")
    site.add_argument("folder", metavar="DIR", type=Path, help="a new folder, or an earlier site")
    starting = "the roster that visitors start with (the samples)"
    site.add_argument("--characters", metavar="DIR", default=argparse.SUPPRESS, help=starting)
    private = "publish the characters' notes, comments and ledgers too"
    site.add_argument("--with-notes", action="store_true", help=private)
    return parser


def _report(path: Path, rules: Rules) -> str:
    from t13book.printing.report import report
    from t13book.store.files import HoldsAdventure, load

    try:
        return report(load(path, rules=rules))
    except HoldsAdventure:
        from t13book.printing.adventures import adventure_report
        from t13book.store.adventures.file import load_adventure

        return adventure_report(load_adventure(path), rules)


def _check(files: Sequence[Path]) -> int:
    from t13book.store.house import open_rules

    status, rules = 0, {}
    for folder in dict.fromkeys(path.parent for path in files):
        try:
            found = open_rules(folder)
        except T13Error as error:
            print(f"{error}\nThe usual rules are used for {folder} instead.", file=sys.stderr)
            status = 1
            continue
        rules[folder] = found.rules
        if found.trouble:
            print(f"{found.trouble}\nThe other house rules still apply.", file=sys.stderr)
            status = 1
    for path in files:
        try:
            with warnings.catch_warnings(record=True) as doubts:
                warnings.simplefilter("always", UserWarning)
                text = _report(path, rules.get(path.parent))
        except T13Error as error:
            print(error, file=sys.stderr)
            status = 1
        else:
            print(text)
            sys.stderr.writelines(f"{doubt.message}\n" for doubt in doubts)
    return status


def _site(args: argparse.Namespace) -> int:
    if not all(map(find_spec, ("mistune", "PIL", "pip"))):
        raise T13Error('Building a site needs the site extra. Run: pip install ".[site]"')
    from t13book.site.build import build

    characters = Path(args.characters).expanduser() if "characters" in args else None
    build(args.folder, characters, args.with_notes)
    return 0


def _options(args: argparse.Namespace) -> Options:
    if args.command and args.demo:
        raise T13Error("JupyterLab runs any code, so it cannot be a --demo. Leave out `lab`.")
    if args.command and args.idle:
        raise T13Error("JupyterLab never ends a notebook for being idle. Leave out --idle.")
    ip = getattr(args, "ip", "0.0.0.0" if args.share else "127.0.0.1")
    reachable = bool(args.address) or not is_loopback(ip)
    # A roster that others can reach always has a token. A demonstration has no roster to guard.
    share = args.share or (reachable and not args.demo)
    hosting = "demo" if args.demo else "share" if share else ""
    minutes = args.idle or IDLE_MINUTES.get(hosting)
    return Options(
        characters=None if args.demo else roster_folder(getattr(args, "characters", None)),
        ip=ip,
        port=whole(getattr(args, "port", _PORTS[args.command]), "The port", 1, 65_400),
        address=read_address(args.address) if args.address else None,
        open_browser=not hasattr(args, "no_browser"),
        share=share,
        preheat=not args.no_preheat,
        most_kernels=whole(getattr(args, "max_kernels", MOST_KERNELS), "--max-kernels", 1, 1000),
        idle_seconds=minutes and 60 * minutes,
    )


def _run(args: argparse.Namespace) -> int:
    if args.command == "check":
        return _check(args.files)
    if args.command == "site":
        return _site(args)
    options = _options(args)
    if args.command == "lab":
        from t13book.serve.lab import lab

        lab(args.notebooks or user_folder() / "notebooks", options)
    else:
        from t13book.serve.workbook import serve

        serve(options)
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
    except KeyboardInterrupt:
        return 130
