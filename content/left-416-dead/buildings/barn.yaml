name: Barn
width: 5.5
depth: 6
storey_height: 3.2
roof: gable
pitch: 45
facade:
  walls: planks
  colour: "#dd9585"
  trim: red
  roofing: sheet
  roof_sign: SEND HELP
  gable: hayloft
  ground:
    front: [barn-door]
    right: [window, blank, ladder]
    back: [blank, door]
  graffiti: [DO NOT LET THEM OUT]
  clutter: [hay, tyres]
