"""Generates the files in resources/ that are not written by hand."""
