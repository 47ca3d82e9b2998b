"""Mouse, keyboard and gamepad become actions here, through one binding table."""
