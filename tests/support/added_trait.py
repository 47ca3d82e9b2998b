"""Run as a program, it adds a trait to the game's source, and prints what the given saves then hold."""

import sys
from importlib import import_module
from importlib.util import find_spec, module_from_spec
from pathlib import Path

_ADDITIONS = {
    "class Trait(StrEnum):\n": '    NOVELTY = "novelty"\n',
    "\nFIGURES = {\n": "    Trait.NOVELTY: TraitFigures(life=2),\n",
}


def add_a_trait():
    spec = find_spec("engine.duel.traits")
    source = Path(spec.origin).read_text(encoding="utf-8")
    for anchor, addition in _ADDITIONS.items():
        assert anchor in source
        source = source.replace(anchor, anchor + addition)
    sys.modules[spec.name] = module = module_from_spec(spec)
    exec(compile(source, spec.origin, "exec"), vars(module))


if __name__ == "__main__":
    add_a_trait()
    print(*import_module("tests.support.expedition").futures(sys.argv[1:]), sep="\n")
