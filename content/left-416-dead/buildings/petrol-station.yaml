name: Petrol Station
width: 8.5
depth: 3.8
roof: shed
facade:
  walls: concrete
  colour: white
  trim: red
  roof_colour: zinc
  sign: LAST CHANCE FUEL
  ground:
    front: [price-board, pump, pump, shop-window, door]
    right: [vending-machine, blank]
    back: [barred-window, blank, door]
    left: [shutter]
  graffiti: [NO FUEL. KEEP WALKING]
  clutter: [tyres, drums]
