title: Escape from Yonkers
game: yonkers
credits: >-
  An unofficial, unendorsed pack for Yonkers, a fan scenario for the Combat Zone skirmish rules.
  The rules and the scenario belong to their authors. The civilians’ names, and all that is marked
  as a house value or a house ruling, are this pack’s own.
needs: the Combat Zone rulebook
players: 1
scale: 25

theme:
  office: Hudson Field Command
  emblem: emblem.svg
  colours:
    ink: "#191c12"
    muted: "#555a44"
    rule: "#a5a78f"
    panel: "#f4f0e0"
    signal: "#dcc878"
    wash: "#d2d8b0"
    scenery: "#b8c18f"
    danger: "#a82a1c"
    banner: "#3f4a23"
  fonts:
    display:
      - fonts/SairaCondensed_600SemiBold.ttf
      - fonts/SairaCondensed_800ExtraBold.ttf
      - fonts/SairaStencilOne_400Regular.ttf  # For headlines: see templates/theme.css.

labels:
  "Emergency print pack · Open in the event of the end of the world": Operation order · Do not let it fall into dead hands
  "Public notice · Setting the table": Terrain report · Setting the table
  "Public notice · Who won": After-action report · Who won
  "Register of persons · Complete in pencil": Muster roll · Complete in pencil

# The numbers that both sides know. Distances are in centimetres. A pack that extends this one
# changes them under `house_rules`.
rules:
  die: 6
  qualities: [Green, Average, Veteran, Hero]
  coherency_penalty: 1
  infection: 6
  zombies:
    count: 60
    quality: Green
    pace: 4
    sight: 40
    groan: 30
    gunfire: 30
    strays: 5
    fall_damage: d8
    fall_step: 3
  headshot:
    needs: 6
    modifiers:
      - {name: Aimed shot, bonus: 1}
      - {name: Short range, bonus: 1}
      - {name: Point blank, bonus: 1}
      - {name: Explosive weapon, bonus: 1}
      - {name: "Close combat, zombie prone", bonus: 2}
  ammunition:
    single: 6
    burst: 5
    reload: 30
  crates:
    count: 20
    numbered: 10
    reach: 3
    cost: 1
  board:
    width: 90    # a house value
    length: 120  # a house value
    clearance: 20
    pad: 20
  # A house ruling: the scenario's own bands overlap, and leave gaps.
  victory:
    - {soldiers: 0-2, civilians: 0-4, result: complete-zombie}
    - {soldiers: 0-2, civilians: 5, result: partial-zombie}
    - {soldiers: 3, civilians: 0-5, result: partial-zombie}
    - {soldiers: 0-3, civilians: 6-8, result: draw}
    - {soldiers: 4-5, civilians: 0-8, result: draw}
    - {soldiers: 0-5, civilians: 9+, result: partial-human}
    - {soldiers: 6, civilians: 0+, result: partial-human}
    - {soldiers: 7+, civilians: 0-7, result: partial-human}
    - {soldiers: 7+, civilians: 8+, result: complete-human}
