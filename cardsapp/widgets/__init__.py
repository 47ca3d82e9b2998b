"""Parts that several screens of the card game share."""
