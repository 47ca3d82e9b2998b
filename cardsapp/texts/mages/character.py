"""One mage's words."""

from attrs import frozen


@frozen
class Character:
    title: str
    greeting: str
    when_beaten: str
    when_victorious: str
