"""Installing what was built on a clean system, and trying it there."""
