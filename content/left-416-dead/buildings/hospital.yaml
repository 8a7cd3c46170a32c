name: Hospital
width: 5.6
depth: 4
storeys: 3
storey_height: 2.5
roof: flat
wings:
  - side: right
    width: 3
    depth: 2.4
    offset: 0.5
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
