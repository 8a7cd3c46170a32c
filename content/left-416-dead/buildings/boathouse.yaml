name: Boathouse
width: 4.8
depth: 5.5
roof: gable
pitch: 38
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
    right: [round-window, lifebuoy, blank]
    back: [door, blank]
  graffiti: [THEY CAN'T SWIM]
  clutter: [drums, tyres]
