name: Station
width: 8.5
depth: 4
storey_height: 3.5
roof: hip
pitch: 32
facade:
  walls: stone
  trim: green
  roofing: slates
  sign: LARKFIELD STATION
  windows: arched-window
  ground:
    front: [timetable, arched-window, arched-door, hatch, clock]
    right: [arched-window, blank]
    back: [arched-window, vending-machine, arched-door, blank, arched-window]
  graffiti: [LAST TRAIN AT 4.16]
  clutter: [bench, flowers]
