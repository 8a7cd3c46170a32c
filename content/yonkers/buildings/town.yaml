- name: Compound
  width: 9
  depth: 6
  storey_height: 3.4
  roof: flat
  lift_off: true
  facade:
    walls: concrete
    colour: ash
    trim: green
    roofing: felt
    sign: YONKERS ARMORY
    roof_sign: STILL HERE
    windows: barred-window
    ground:
      front: [barred-window, barred-window, steel-door, barred-window, barred-window]
      right: [barred-window, shutter, ladder]
      back: [barred-window, blank, steel-door, barred-window]
      left: [barred-window, blank, barred-window]
    graffiti: [WEEK 8, SHOW US YOUR ARMS]
    clutter: [sandbags, sandbags, sandbags, drums]
    wear: 2

- name: Tenement
  width: 6
  depth: 4.5
  storeys: 4
  roof: flat
  facade:
    walls: brick
    trim: green
    roofing: felt
    sign: HUDSON VIEW
    ground:
      front: [window, double-doors, window]
      right: [blank, door]
    upstairs:
      front: [window, fire-escape, window]
    graffiti: [DEAD ON 2, THEY LOOK UP]
    clutter: [bins]
    wear: 3

- name: Deli
  width: 6
  depth: 4
  storey_height: 3.1
  roof: flat
  facade:
    walls: render
    colour: cream
    trim: red
    roofing: felt
    sign: RIVERSIDE DELI
    ground:
      front: [shop-window, door]
      right: [vending-machine, blank]
      back: [door, barred-window]
      left: [shop-window]
    graffiti: [NO FOOD LEFT]
    clutter: [bins, bench]

- name: Bank
  width: 6
  depth: 4.5
  storeys: 2
  storey_height: 3
  roof: flat
  facade:
    walls: stone
    colour: sandstone
    trim: blue
    roofing: felt
    sign: SAVINGS & LOAN
    windows: arched-window
    ground:
      front: [barred-window, arched-door, barred-window]
      right: [barred-window, blank]
    graffiti: [HELP YOURSELF]

- name: Garage
  width: 6.5
  depth: 4.5
  storey_height: 3.2
  roof: shed
  facade:
    walls: metal
    colour: sky
    trim: orange
    roofing: sheet
    sign: SAW MILL AUTO
    windows: factory-window
    ground:
      front: [shutter, door]
    graffiti: [NO GAS]
    clutter: [tyres, drums]

- name: Frame House
  width: 4.5
  depth: 5
  storeys: 2
  roof: gable
  pitch: 40
  facade:
    walls: siding
    colour: sage
    trim: white
    roofing: slates
    ground:
      front: [porch, window]
      right: [blank, window]
    graffiti: [DO NOT FEED GRANDPA]
    wear: 3
