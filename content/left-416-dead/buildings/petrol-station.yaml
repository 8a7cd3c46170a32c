name: Petrol Station
width: 8
depth: 3.8
storey_height: 3.2
roof: flat
wings:
  - side: front
    width: 4.2
    depth: 3
    storey_height: 3.2
    open: true
    facade: {sign: FUEL · AIR · WATER}
facade:
  walls: concrete
  colour: white
  trim: red
  billboard: LAST CHANCE
  ground:
    front: [pump, pump, shop-window, door]
    right: [price-board, blank, vending-machine]
    back: [barred-window, blank, door]
    left: [shutter]
  graffiti: [NO FUEL. KEEP WALKING]
  clutter: [tyres, drums]
