"""The replays of a profile's finished duels."""

REPLAY_FOLDER = "replays"
