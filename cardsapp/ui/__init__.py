"""The parts that screens are built from: theme, widgets and dialogs."""
