name: School
width: 7
depth: 4.5
storeys: 2
roof: gable
ridge: front-to-back
pitch: 28
facade:
  walls: brick
  colour: buff
  trim: blue
  roofing: tiles
  sign: LARKFIELD PRIMARY
  gable: clock
  windows: factory-window
  ground:
    front: [factory-window, double-doors, factory-window]
    right: [hoop, blank]
  upstairs:
    front: [window, window, window, window]
  graffiti: [NO SCHOOL EVER AGAIN]
  clutter: [bench]
