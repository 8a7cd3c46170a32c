- name: Arbites pistol
  roll: d6
  house: false
  rows:
    - {score: 1, result: Laspistol}
    - {score: 2-6, result: Bolt pistol}

- name: Police long arm
  roll: d6
  house: false
  rows:
    - {score: 1-2, result: Shotgun}
    - {score: 3-4, result: Autogun}
    - {score: 5-6, result: Lasgun}

- name: Hand weapon
  roll: d6
  rows:
    - {score: 1-2, result: Knife}
    - {score: 3-4, result: Club}
    - {score: 5, result: Crowbar}
    - {score: 6, result: Axe}

- name: Civilian weapon
  roll: d6
  rows:
    - {score: 1-2, result: Crossbow}
    - {score: 3-4, result: Hunting rifle}
    - {score: 5-6, result: Shotgun}

- name: Street pistol
  roll: d6
  rows:
    - {score: 1-3, result: Stub gun}
    - {score: 4-5, result: Autopistol}
    - {score: 6, result: Laspistol}

- name: Gang long arm
  roll: d6
  rows:
    - {score: 1-3, result: Shotgun}
    - {score: 4-5, result: Autogun}
    - {score: 6, result: Lasgun}
