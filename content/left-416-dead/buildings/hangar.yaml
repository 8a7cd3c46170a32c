name: Hangar
width: 9
depth: 6
storey_height: 4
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
  door: hangar-door
  windows: factory-window
  ground:
    front: [hangar-door]
    right: [door, blank, factory-window]
  graffiti: [NO SEATS LEFT]
  clutter: [drums, tyres]
