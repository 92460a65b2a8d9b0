"""import-linter compares siblings, so it misses a circle that passes through an `__init__`."""

from graphlib import TopologicalSorter

import grimp


def test_no_modules_import_each_other_in_a_circle():
    graph = grimp.build_graph("t13book", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    # This raises a CycleError that names the circle.
    order = list(TopologicalSorter(imports).static_order())
    assert order.index("t13book.core.errors") < order.index("t13book")
