"""packaging/ is a folder of scripts, not a package, so it goes on the path as it does when they run."""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[2] / "packaging"))
