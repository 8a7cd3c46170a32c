name: Shop
width: 5.5
depth: 4
storey_height: 3
roof: flat
facade:
  walls: render
  colour: sage
  trim: red
  sign: CORNER STORES
  ground:
    front: [shop-window, door]
    right: [vending-machine, blank]
    back: [shutter, barred-window]
    left: [shop-window]
  graffiti: [TOOK BEANS. SORRY]
  clutter: [bins]
