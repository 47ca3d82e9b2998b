"""Two people at one screen."""
