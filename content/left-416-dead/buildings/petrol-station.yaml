name: Petrol Station
width: 7.5
depth: 3.8
roof: shed
facade:
  walls: concrete
  colour: white
  trim: red
  roof_colour: zinc
  sign: LAST CHANCE FUEL
  ground:
    front: [pump, pump, wide-window, door]
    right: [shutter]
    back: [barred-window, blank, door]
    left: [vending-machine, blank]
  graffiti: [NO FUEL. KEEP WALKING]
  clutter: [tyres, drums]
