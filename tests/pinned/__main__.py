import sys

from tests.pinned.cases import CASES, PINNED, differences, played

match sys.argv[1:]:
    case ["record"]:
        lines = (f"{name}: {now}\n" for kind in CASES for name, now in played(kind).items())
        PINNED.write_text("".join(lines), "utf-8")
    case [kind, seed]:
        figures, steps = CASES[kind][0](int(seed))
        print(*steps, figures, sep="\n")
    case _:
        found = [difference for kind in CASES for difference in differences(kind)]
        print(*found, f"{len(found)} differ.", sep="\n")
