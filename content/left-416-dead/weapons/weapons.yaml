- name: Whatever
  slot: hand
  close: 1
  drawing: whatever
  about: A boot, a gun butt, a frying pan. It is never out of stock.

- name: Crowbar
  slot: hand
  close: d6
  improves: Whatever
  about: Also opens doors.

- name: Chainsaw
  slot: hand
  close: d10
  improves: Crowbar
  about: Eye protection is advised.

- name: Pistol
  slot: pistol
  close: 1
  near: 1
  about: For when the other thing has stopped working.

- name: Dual Pistols
  slot: pistol
  close: d6
  near: 1
  improves: Pistol
  about: Leaves no hand free for the banister.

- name: Big Pistol
  slot: pistol
  close: 1
  near: d6
  improves: Pistol
  about: Hold it with both hands, whatever you have seen.

- name: Shotgun
  slot: main
  close: d10
  near: d6
  about: Wait until they are uncomfortably close.

- name: Auto-Shotgun
  slot: main
  close: 2d6
  near: d6
  improves: Shotgun
  about: Clears a corridor, and redecorates it.

- name: Uzi
  slot: main
  close: d6
  near: d10
  far: 0
  about: Best across a street. Further off, it is only a noise.

- name: Assault Rifle
  slot: main
  close: d6
  near: 2d6
  far: 0
  improves: Uzi
  about: Government property. The government has not asked for it back.

- name: Sniper Rifle
  slot: main
  near: 1
  far: d6
  about: For those who would rather not be involved.

- name: Flamethrower
  slot: main
  close: 2d10
  near: 1
  about: Not for indoor use. You will be using it indoors.

- name: Fixed Weapon
  slot: fixed
  close: 2d10
  near: 2d10
  far: 2d10
  about: A mounted gun, a crane, a baler. Please leave it as you found it.
