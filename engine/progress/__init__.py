"""A player's career: pure functions that take a `Profile` and give the next one."""
