"""Everything that is drawn: cards, creatures, portraits, scenery, icons, and the cache that holds them."""
