"""The traits."""

from enum import StrEnum


class Trait(StrEnum):
    NO_DISADVANTAGE = "no-disadvantage"
    BULWARK = "bulwark"
    WELLSPRING = "wellspring"
    PREPARED = "prepared"
    ECHO = "echo"
