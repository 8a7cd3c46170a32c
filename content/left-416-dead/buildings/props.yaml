- name: Car
  shape: car
  facade: {colour: teal}

- name: Van
  shape: van
  facade: {colour: white, sign: DAILY BREAD}

- name: Ambulance
  shape: ambulance
  facade: {colour: yellow}

- name: Bus
  shape: bus
  facade: {colour: yellow, sign: SCHOOL BUS}

- name: Coach
  shape: bus
  facade: {colour: blue, sign: AWAY FANS}

- name: Shuttle
  shape: bus
  facade: {colour: white, sign: LONG STAY}

- name: Barricade
  shape: barricade
  facade: {sign: ROAD CLOSED}

- name: Skip
  shape: skip
  facade: {colour: orange, sign: NO BODIES}

- name: Crate
  shape: crate
  facade: {sign: RATIONS}
