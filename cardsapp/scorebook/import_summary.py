"""What an import did."""

from attrs import frozen


@frozen
class ImportSummary:
    added: int = 0
    updated: int = 0
    unchanged: int = 0
