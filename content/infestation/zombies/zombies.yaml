- name: Zombie
  profile: {ws: 2, bs: 0, s: 3, t: 3, w: 1, i: 1, a: 1, ld: 10}
  text: Shambles. Use this unless told otherwise.

- name: Fast zombie
  profile: {ws: 2, bs: 0, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 10}
  text: Moves by its optional rule, and charges 6".

- name: Putrid
  profile: {ws: 1, bs: 0, s: 2, t: 2, w: 1, i: 1, a: 1, ld: 10}
  text: Shambles, and causes Fear.

- name: Necrotic
  profile: {ws: 2, bs: 0, s: 4, t: 4, w: 1, i: 1, a: 1, ld: 10}
  text: Shambles. Relentless, and a Terror to horses.

- name: Plague zombie
  profile: {ws: 2, bs: 0, s: 3, t: 3, w: 1, i: 2, a: 2, ld: 10}
  text: Shambles. Relentless. Wounds on 4+. The fallen rise.

- name: Bloated zombie
  profile: {ws: 2, bs: 0, s: 3, t: 4, w: 1, i: 2, a: 2, ld: 10}
  save: 4
  text: Shambles.

- name: Super Undead
  profile: {ws: 3, bs: 0, s: 4, t: 4, w: 2, i: 3, a: 2, ld: 10}
  text: Moves and charges by its optional rule.
