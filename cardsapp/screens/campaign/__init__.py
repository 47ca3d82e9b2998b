"""The map of the campaign, with the briefing before each duel."""
