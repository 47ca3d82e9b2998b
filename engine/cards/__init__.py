"""Cards by themselves: elements, keywords, rarity, cost and value, fusion and notation."""
