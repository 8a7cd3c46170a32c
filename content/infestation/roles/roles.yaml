- name: Arbites
  save: 4
  kit:
    - gear: [Sword or knife, Arbites armour, Respirator, Photovisor, Infravision]
    - table: Arbites pistol
    - {gear: Web pistol, chance: 5%}
    - {gear: Combat shotgun, chance: 10%}
    - {gear: Boltgun, chance: 10%, otherwise: true}
    - {gear: [Suppressor shield, Power maul], chance: 10%, otherwise: true}

- name: Police officer
  save: 5
  kit:
    - gear: [Laspistol, Nightstick, Flak armour, Photovisor]
    - {table: Police long arm, chance: 10%}

- name: Civilian
  kit:
    - {table: Hand weapon, chance: 1 in 3}
    - {table: Civilian weapon, chance: 5%}

- name: Street ganger
  kit:
    - table: Hand weapon
    - {table: Street pistol, chance: 90%}
    - {table: Gang long arm, chance: 40%}

- name: Criminal
  kit:
    - table: Hand weapon
    - {table: Street pistol, chance: 80%}

- name: Mobster
  kit:
    - table: Hand weapon
    - {table: Street pistol, chance: 80%}
    - {gear: Plasma pistol, chance: 5%}
