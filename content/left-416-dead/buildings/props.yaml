- name: Car
  shape: car
  facade: {colour: teal}

- name: Bus
  shape: bus
  facade: {colour: yellow, sign: SCHOOL BUS}

- name: Barricade
  shape: barricade
  facade: {sign: ROAD CLOSED}

- name: Skip
  shape: skip
  facade: {colour: orange, sign: NO BODIES}

- name: Crate
  shape: crate
  facade: {sign: RATIONS}
