name: Apartment Block
width: 6
depth: 4
storeys: 4
roof: flat
facade:
  walls: brick
  colour: rose
  trim: teal
  sign: BELLEVUE COURT
  roof_sign: SOS
  ground:
    front: [window, double-doors, window]
    right: [blank, door]
  upstairs:
    front: [balcony, window, balcony]
    right: [window, fire-escape]
  graffiti: [AVOID FLOOR 3]
  clutter: [bins]
  wear: 3
