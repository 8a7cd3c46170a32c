name: Shop
width: 5.2
depth: 3.6
storey_height: 3
roof: flat
facade:
  walls: render
  colour: sage
  trim: red
  sign: CORNER STORES
  billboard: OPEN ALL NIGHT
  ground:
    front: [shop-window, door]
    right: [vending-machine, blank]
    back: [shutter, barred-window]
    left: [window, blank]
  graffiti: [TOOK BEANS. SORRY]
  clutter: [bins]
