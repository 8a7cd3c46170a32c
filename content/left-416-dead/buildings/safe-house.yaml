name: Safe House
width: 5
depth: 3.8
storey_height: 3.4
roof: flat
lift_off: true
extras: [lookout]
facade:
  walls: brick
  trim: green
  sign: SAFE HOUSE
  roof_sign: ALIVE INSIDE
  windows: barred-window
  ground:
    front: [barred-window, steel-door, barred-window]
    right: [blank, barred-window, ladder]
    back: [blank, steel-door, barred-window]
    left: [blank]
  graffiti: [KNOCK TWICE THEN SPEAK, SHUT THE DOOR]
  clutter: [sandbags, sandbags]
  wear: 1
