- name: Private Kenny
  id: straggler
  crate: 1
  brings: Kenny
  text: The crate is empty, but he was hiding nearby. Stand him by the nearest building.

- name: Ammunition for All
  crate: 2
  reloads: all
  drawing: ammo-box
  text: >-
    Reload every gun within {{ rules.ammunition.reload }} cm of the crate. Nobody rolls for
    ammunition this round.

- name: Grenades
  crate: 3
  gives: [{kit: Grenade, count: 10}]
  text: There are {{ count }}. Share out their tokens, and hand one in for each throw.

- name: Missile Launcher
  crate: 4
  gives: [{kit: Missile Launcher}, {kit: Rocket, count: 3}]
  text: It comes with {{ count }} rockets. Hand in a token for each shot.

- name: Mk1 Lobotomizers
  crate: 5
  gives: [{kit: Lobotomizer, count: 10}]
  text: >-
    There are {{ count }}. Each fights as an {{ kit.counts_as }}, with a further
    +{{ kit.headshot }} on its headshot roll.

- name: Rifle Magazines
  crate: 6
  reloads: rifle
  text: >-
    Reload each assault rifle within {{ rules.ammunition.reload }} cm of the crate. These skip
    this round’s ammunition roll.

- name: Pistol Rounds
  crate: 7
  reloads: pistol
  text: >-
    Reload each pistol within {{ rules.ammunition.reload }} cm of the crate. These skip this
    round’s ammunition roll.

- name: Shotgun Shells
  crate: 8
  reloads: shotgun
  text: >-
    Reload each shotgun within {{ rules.ammunition.reload }} cm of the crate. These skip this
    round’s ammunition roll.

- name: Zombie Decoy
  crate: 9
  gives: [{kit: Decoy}]
  text: >-
    Switch it on in any later round: it groans like a zombie until one reaches and wrecks it.
    Its carrier can’t shoot, and fights unarmed.
