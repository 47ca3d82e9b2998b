"""Building, naming, copying and pasting decks."""
