name: Toll Booth
width: 2.8
depth: 2.6
storey_height: 3
roof: flat
wings:
  - side: right
    width: 2.6
    depth: 3.2
    open: true
    facade: {sign: ALL VEHICLES STOP}
facade:
  walls: metal
  colour: cream
  trim: orange
  sign: PAY HERE
  billboard: TOLL
  ground:
    front: [hatch, barrier]
    right: [window]
    back: [door]
    left: [hatch]
