"""The scorebook on disk: a database for each profile, and the public template library."""
