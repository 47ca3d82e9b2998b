"""A profile as one zip file, with its save, replays and scorebook, to move it to another computer. No Qt."""
