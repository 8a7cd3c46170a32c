"""One package for each game. Each has a `GAME`, found by the `game` key of `pack.yaml`."""
