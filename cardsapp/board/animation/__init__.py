"""What a move looks and sounds like. The director picks a script for each event; the rest is its kit."""
