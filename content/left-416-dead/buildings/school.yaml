name: School
width: 8
depth: 4
storey_height: 3.2
roof: gable
pitch: 40
wings:
  - side: front
    width: 2.8
    depth: 2
    offset: 2.6
    storeys: 2
    roof: hip
    pitch: 58
    facade:
      sign: LARKFIELD PRIMARY
      ground: {front: [double-doors], left: [], right: []}
      upstairs: {front: [clock], left: [vent], right: [vent], back: []}
facade:
  walls: brick
  colour: buff
  trim: blue
  roofing: tiles
  gable: round-window
  windows: factory-window
  ground:
    front: [factory-window, factory-window]
    right: [hoop, blank]
  graffiti: [NO SCHOOL EVER AGAIN]
  clutter: [bench]
