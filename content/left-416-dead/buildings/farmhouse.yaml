name: Farmhouse
width: 7
depth: 4
storeys: 2
storey_height: 2.7
roof: gable
pitch: 42
wings:
  - {side: front, width: 3, depth: 2, storeys: 2}
  - {side: right, width: 3, depth: 2, offset: 0.6, roof: shed, facade: {door: door}}
facade:
  walls: siding
  colour: cream
  trim: green
  roofing: slates
  roof_colour: moss
  door: porch
  windows: shuttered-window
  gable: round-window
  ground:
    back: [shuttered-window, blank, door]
  graffiti: [WE HAVE A DOG]
  clutter: [flowers, flowers]
