name: Hangar
width: 8
depth: 5
storey_height: 3.8
roof: gable
ridge: front-to-back
pitch: 18
facade:
  walls: metal
  trim: orange
  roofing: sheet
  roof_colour: ash
  sign: CITY AIRPORT
  roof_sign: LAND HERE
  windows: factory-window
  ground:
    front: [hangar-door]
    right: [door, blank]
  graffiti: [NO SEATS LEFT]
  clutter: [drums, tyres]
