name: Row House
width: 4
depth: 4.5
storeys: 2
roof: gable
ridge: side-to-side
pitch: 40
overhang: 0
extras: [chimney]
facade:
  walls: brick
  trim: blue
  roofing: slates
  ground:
    front: [door, wide-window]
    right: [blank]
    back: [window, door]
    left: [blank]
  upstairs:
    right: [blank]
    left: [blank]
  graffiti: [MUM - GONE TO THE STATION]
  clutter: [bins]
  wear: 3
