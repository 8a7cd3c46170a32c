name: Station
width: 8.5
depth: 4
storey_height: 3.5
roof: hip
pitch: 32
wings:
  - side: front
    width: 3
    depth: 1.4
    offset: 2.75
    roof: gable
    pitch: 38
    facade: {gable: clock, sign: LARKFIELD, windows: none, door: arched-door}
  - side: back
    width: 7.5
    depth: 2
    offset: 0.5
    storey_height: 3
    roof: shed
    pitch: 8
    open: true
    facade: {roofing: sheet, sign: LARKFIELD STATION}
facade:
  walls: stone
  trim: green
  roofing: slates
  windows: arched-window
  ground:
    front: [arched-window, hatch]
    right: [arched-window, blank]
    back: [timetable, vending-machine, double-doors, hatch]
  graffiti: [LAST TRAIN AT 4.16]
  clutter: [bench, flowers]
