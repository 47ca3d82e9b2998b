"""The self-test: the installed game plays a duel through its real window."""
