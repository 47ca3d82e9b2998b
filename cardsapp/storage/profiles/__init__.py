"""Profiles on disk: a folder each, with the save, its earlier copies, a lock and the replays."""
