name: Toll Booth
width: 2.8
depth: 2.4
storey_height: 3
roof: hip
pitch: 22
facade:
  walls: metal
  colour: cream
  trim: orange
  roofing: sheet
  roof_colour: clay
  sign: STOP · PAY TOLL
  ground:
    front: [hatch, barrier]
    right: [wide-window]
    back: [door]
    left: [hatch]
