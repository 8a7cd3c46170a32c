name: The Bell Inn
width: 5
depth: 4
roof: gable
ridge: front-to-back
pitch: 45
facade: {door: arched-door, gable: round-window, sign: The Bell, wear: 1}
