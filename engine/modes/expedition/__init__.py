"""The expedition: a run from a drafted deck across three lands to a boss."""
