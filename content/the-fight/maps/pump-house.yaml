name: Pump House
outside: Open yard
areas:
  - {name: Pump hall, first: E2, last: J7, surface: tiles}
  - {name: Office, first: K2, last: M4, surface: boards}
  - {name: Store, first: K5, last: M8}
doorways:
  - [D4, E4]
  - [J3, K3]
  - [J6, K6]
  - [L8, L9]
pins:
  - {name: Pump, square: F2, shows: pump}
  - {name: Spare pump, square: H2, shows: pump}
  - {name: Power, square: I7, shows: generator}
  - {name: Perks, square: M2, shows: vending-machine}
  - {name: Radio, square: M4, shows: desk}
  - {name: Supplies, square: M5, shows: crates}
  - {name: Fuel, square: B8, shows: drums}
  - {name: Solvent, square: E7, shows: drums}
  - {name: Old oak, square: B2, shows: tree}
  - {name: Lookout, square: H9, shows: tree}
  - {name: Tools, square: K8, shows: crates}
  - {name: Patrol car, square: B6, shows: car}
  - {name: Drain, square: G5, shows: manhole}
