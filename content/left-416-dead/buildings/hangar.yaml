name: Hangar
width: 8
depth: 5
storey_height: 3.8
roof: gable
ridge: front-to-back
pitch: 18
wings:
  - side: right
    width: 2.6
    depth: 2.6
    offset: 0.3
    storeys: 3
    storey_height: 2.5
    roof: hip
    pitch: 30
    facade:
      walls: concrete
      colour: white
      roof_colour: orange
      door: door
      windows: ribbon-window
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
  graffiti: [NO SEATS LEFT]
  clutter: [drums, tyres]
