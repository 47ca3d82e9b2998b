"""The computer against itself: duels to compare its levels, and whole careers to balance the campaign."""
