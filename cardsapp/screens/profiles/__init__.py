"""Choosing and managing profiles."""
