title: The Fight
game: the-fight
credits: >-
  An unofficial, unendorsed pack for The Fight, the combat chapter of a 2d6 role-playing game. The
  rules belong to their authors. The crew, the map, the scenario, the tells and every house value (marked *) are
  this pack’s own: where your rulebook differs, follow it.

theme:
  office: The Bunker Door Watch
  emblem: emblem.svg
  colours:
    ink: "#1d1a17"
    muted: "#5e5348"
    rule: "#aaa194"
    panel: "#f3efe8"
    signal: "#f29a3e"
    wash: "#cfdde0"
    scenery: "#b2c6cb"
    danger: "#b23016"
    banner: "#5a3b22"
  fonts:
    display:
      - fonts/BarlowCondensed_600SemiBold.ttf
      - fonts/BarlowCondensed_700Bold.ttf
      - fonts/LondrinaSolid_400Regular.ttf  # For headings: see templates/theme.css.

labels:
  "Public notice · {subject}": "Nailed up for a reason · {subject}"
  "Emergency print pack · Open in the event of the end of the world": Shelter papers · Read before you touch the bolts

# A pack that extends this one changes these under `house_rules`.
rules:
  seconds: 10
  bands:  # the targets are house values
    - {name: Routine, lowest: 1, highest: 3, target: 7}
    - {name: Tricky, lowest: 4, highest: 6, target: 9}
    - {name: Hard, lowest: 7, highest: 9, target: 11}
    - {name: Desperate, lowest: 10, target: 13}
  contact:
    - {kind: Shambler, wounds: 1}
    - {kind: Sprinter, wounds: 1}
    - {kind: Beast, wounds: 2}
    - {kind: Armour, wounds: 2}
    - {kind: Set-piece, wounds: 3}
  doorway: 2
  threshold: 3
  recovery: 1
  bleed_out: 3
  medic: {skill: Medicine, band: Tricky}
  untrained: {skill: Hold Fast, band: Hard}
  rescued_with: 1
  # The rest are house values. Of the skills, the chapter names only Medicine and Hold Fast.
  skills: [Shoot, Strike, Move, Rig, Medicine, Hold Fast]
  highest_skill: 3
  highest_brawn: 3
  ammunition: 6
  shots: 3
  pace: 3
  wheel:
    - {name: Stirring, text: Only what is in the room. Something outside has heard.}
    - {name: Gathering, text: Two more bodies join the back of the line.}
    - {name: Running, text: A sprinter comes in the way you did.}
    - {name: Underfoot, text: Crawlers get past the doorway. Two more join the line.}
    - {name: Breach, text: A wall or a window gives. Hounds or armour come through.}
    - {name: Overrun, text: The set-piece is here. The GM says out loud that it is time to go.}
