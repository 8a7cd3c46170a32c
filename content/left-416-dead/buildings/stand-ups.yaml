- name: Helicopter stand-up
  shape: stand-up
  width: 10
  height: 3.8
  facade: {picture: helicopter}

- name: Train stand-up
  shape: stand-up
  width: 10
  height: 4.2
  facade: {picture: train}

- name: Carrier stand-up
  shape: stand-up
  width: 7
  height: 3.4
  facade: {picture: carrier}

- name: Trawler stand-up
  shape: stand-up
  width: 8.5
  height: 4.4
  facade: {picture: trawler, sign: PATIENCE}

- name: Aeroplane stand-up
  shape: stand-up
  width: 10
  height: 4
  facade: {picture: aeroplane}

- name: Convoy stand-up
  shape: stand-up
  width: 10.5
  height: 3.4
  facade: {picture: convoy}
