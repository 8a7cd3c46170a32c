- name: Molotov
  slot: grenade
  drawing: molotov
  about: Light the cloth and do not keep the bottle.
  effects:
    - {effect: distract, ability: 3, until: fight-ends}
    - {effect: burn, range: close, hits: 1}

- name: Pipe Bomb
  slot: grenade
  drawing: pipe-bomb
  about: It beeps. They gather round to listen.
  effects:
    - {effect: distract, ability: 0, until: blast}
    - {effect: blast, delay: 1, kills: 3d10, tokens: 1, range: close, hits: 1}

- name: Fragmentation Grenades
  slot: grenade
  drawing: frag-grenade
  about: Keep the pin. Throw the rest.
  effects:
    - {effect: blast, kills: 2d10, tokens: 1, range: close, hits: 1}
