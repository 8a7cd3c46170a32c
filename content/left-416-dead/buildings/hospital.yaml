name: Hospital
width: 7
depth: 5
storeys: 3
roof: flat
facade:
  walls: concrete
  colour: white
  trim: teal
  roofing: helipad
  sign: ST ORRIN'S
  windows: ribbon-window
  ground:
    front: [wide-window, double-doors, wide-window]
    right: [shutter, blank]
    back: [wide-window, blank, door]
    left: [blank, wide-window]
  upstairs:
    front: [ribbon-window, first-aid, ribbon-window]
    right: [ribbon-window, fire-escape]
  graffiti: [GO TO THE ROOF]
  clutter: [sandbags, bins]
