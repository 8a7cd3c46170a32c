name: The Bell Inn
width: 5
depth: 4
facade: {door: arched-door, sign: The Bell}
