- name: Arbites
  profile: {m: 6, ws: 4, bs: 4, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 8}
  save: 4
  kit:
    - gear: [Sword or knife, Arbites armour, Respirator, Photovisor, Infravision]
    - table: Arbites pistol
    - {gear: Web pistol, chance: 5%}
    - {gear: Combat shotgun, chance: 10%}
    - {gear: Boltgun, chance: 10%, otherwise: true}
    - {gear: [Suppressor shield, Power maul], chance: 10%, otherwise: true}

- name: Police officer
  profile: {m: 6, ws: 3, bs: 3, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 7}
  save: 5
  kit:
    - gear: [Laspistol, Nightstick, Flak armour, Photovisor]
    - {table: Police long arm, chance: 10%}

- name: Civilian
  profile: {m: 6, ws: 3, bs: 2, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 6}
  kit:
    - {table: Hand weapon, chance: 1 in 3}
    - {table: Civilian weapon, chance: 5%}

- name: Street ganger
  profile: {m: 6, ws: 3, bs: 3, s: 3, t: 3, w: 1, i: 4, a: 1, ld: 6}
  kit:
    - table: Hand weapon
    - {table: Street pistol, chance: 90%}
    - {table: Gang long arm, chance: 40%}

- name: Criminal
  profile: {m: 6, ws: 3, bs: 3, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 7}
  kit:
    - table: Hand weapon
    - {table: Street pistol, chance: 80%}

- name: Mobster
  profile: {m: 6, ws: 3, bs: 3, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 8}
  kit:
    - table: Hand weapon
    - {table: Street pistol, chance: 80%}
    - {gear: Plasma pistol, chance: 5%}

- name: PDF trooper
  profile: {m: 6, ws: 3, bs: 3, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 7}
  kit:
    - {gear: Lasgun, chance: 2 in 3}
    - {gear: Autogun, otherwise: true}
