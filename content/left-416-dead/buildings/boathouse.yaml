name: Boathouse
width: 4.8
depth: 5.5
roof: gable
pitch: 38
wings:
  - side: right
    width: 3
    depth: 2.2
    offset: 2.3
    storey_height: 2.6
    facade:
      walls: planks
      ground: {front: [door], right: [hatch]}
facade:
  walls: siding
  colour: sky
  trim: blue
  roofing: slates
  roof_colour: timber
  sign: BOATS FOR HIRE
  gable: round-window
  windows: round-window
  ground:
    front: [boat-door, lifebuoy]
    right: [lifebuoy]
    back: [door, blank]
  graffiti: [THEY CAN'T SWIM]
  clutter: [drums, tyres]
