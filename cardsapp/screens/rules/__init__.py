"""The rules, to be looked up from any screen."""
