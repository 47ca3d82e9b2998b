"""The profile, and its duels from the deal to the payment."""
