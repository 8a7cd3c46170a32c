name: Farmhouse
width: 6.5
depth: 4
storeys: 2
storey_height: 2.7
roof: gable
pitch: 42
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
    right: [shuttered-window, blank]
    back: [shuttered-window, blank, door]
  graffiti: [WE HAVE A DOG]
  clutter: [flowers, flowers]
