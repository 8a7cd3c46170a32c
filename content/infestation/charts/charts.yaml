- name: Gauntlet Tower
  about: Locked down with the whole staff inside. The flyer is on the roof.
  floors:
    - sections:
        - {name: Lobby, width: 5, length: 5, door: steel}
        - {name: Security desk, width: 5, length: 3, door: stout, up: stairs}
    - sections:
        - {name: Post room, width: 5, length: 4, door: light, up: stairs}
        - {name: Canteen, width: 5, length: 4}
    - sections:
        - {name: Accounts, width: 5, length: 4}
        - {name: Records, width: 5, length: 4, door: light, up: stairs}
    - sections:
        - {name: Boardroom, width: 5, length: 5, door: barricade, up: stairs}
        - {name: Director’s suite, width: 5, length: 3, door: stout}
    - sections:
        - {name: Winch room, width: 5, length: 3, door: steel}
        - {name: Flyer pad, width: 5, length: 5, door: stout}

- name: Hyntich Laboratory
  about: If there is a cure, it is in the cold store. Do not open the pens to ask.
  basements: 1
  floors:
    - sections:
        - {name: Specimen pens, width: 6, length: 4, door: steel}
        - {name: Cold store, width: 3, length: 4, door: vault}
        - {name: Boiler room, width: 3, length: 4, door: stout, up: ladder}
    - sections:
        - {name: Reception, width: 4, length: 4, door: stout}
        - {name: Long corridor, width: 6, length: 2, up: stairs}
        - {name: Loading bay, width: 4, length: 4, door: steel}
    - sections:
        - {name: Clean room, width: 5, length: 4, door: steel}
        - {name: Test benches, width: 6, length: 4, door: light, up: stairs}
    - sections:
        - {name: Archive, width: 5, length: 4, door: light}
        - {name: Chief’s office, width: 5, length: 4, door: barricade}

- name: Mercantile Bank
  about: Built to keep people out. It will serve just as well to keep them in.
  cover: fortified
  basements: 1
  floors:
    - sections:
        - {name: Vault, width: 4, length: 4, door: vault}
        - {name: Guard post, width: 4, length: 4, door: steel, up: stairs}
    - sections:
        - {name: Banking hall, width: 5, length: 5, door: stout}
        - {name: Counters, width: 3, length: 5, door: steel, up: stairs}
    - sections:
        - {name: Clerks’ room, width: 4, length: 5, door: light}
        - {name: Manager’s office, width: 4, length: 5, door: stout}
