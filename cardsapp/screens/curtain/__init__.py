"""The curtain between two people's turns."""
