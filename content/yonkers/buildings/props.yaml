- name: Roadblock
  shape: barricade
  facade: {sign: US ARMY KEEP OUT}

- name: Taxi
  shape: car
  facade: {colour: yellow, sign: TAXI}

- name: Dumpster
  shape: skip
  facade: {colour: green, sign: CITY OF YONKERS}
