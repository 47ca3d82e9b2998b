"""The window, the stack of screens and the way of actions to them."""
