- name: Helicopter
  shape: helicopter
  facade: {colour: yellow, wear: 1}

- name: Train
  shape: carriage
  facade: {colour: red, wear: 1}

- name: Carrier
  shape: carrier
  facade: {colour: "#939c68"}

- name: Trawler
  shape: boat
  facade: {colour: blue, sign: PATIENCE, wear: 1}

- name: Aeroplane
  shape: aeroplane
  facade: {colour: white, wear: 1}

- name: Convoy
  shape: lorry
  facade: {colour: "#939c68", wear: 1}
