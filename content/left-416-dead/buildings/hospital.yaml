name: Hospital
width: 6
depth: 4.2
storeys: 3
roof: flat
wings:
  - side: right
    width: 3.4
    depth: 2.6
    offset: 0.4
    facade:
      trim: red
      sign: EMERGENCY
      ground: {front: [shutter]}
facade:
  walls: concrete
  colour: white
  trim: teal
  roofing: helipad
  sign: ST ORRIN'S
  windows: ribbon-window
  ground:
    front: [window, double-doors, window]
    back: [wide-window, blank, door]
    left: [blank, wide-window]
  upstairs:
    front: [ribbon-window, first-aid, ribbon-window]
    right: [ribbon-window]
    left: [window, fire-escape]
  graffiti: [GO TO THE ROOF]
  clutter: [sandbags, bins]
