name: Barn
width: 5.5
depth: 6
storey_height: 3.2
roof: gable
pitch: 45
overhang: 0.3
wings:
  - side: right
    width: 4
    depth: 2.2
    offset: 1.6
    roof: shed
    open: true
  - side: left
    width: 2.4
    depth: 2.4
    offset: 3
    storeys: 2
    storey_height: 3.4
    roof: hip
    facade: {walls: metal, windows: none, sign: FEED, ground: {left: [ladder]}, upstairs: {left: [ladder]}}
facade:
  walls: planks
  colour: "#dd9585"
  trim: red
  roofing: sheet
  roof_sign: SEND HELP
  gable: hayloft
  ground:
    front: [barn-door]
    right: [window, blank]
    back: [blank, door]
  graffiti: [DO NOT LET THEM OUT]
  clutter: [hay, tyres]
