"""A person's own spreadsheet: its columns' roles, its shape, and the plays in it."""
