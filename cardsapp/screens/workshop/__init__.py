"""Upgrading, dismantling, crafting and designing cards."""
