title: Infestation
game: infestation
credits: >-
  Infestation is a fan-made zombie variant for Warhammer 40,000, which belongs to Games Workshop.
  This pack is unofficial and unendorsed, and all of its art is its own. Whatever is marked
  “house” is ours and not the game’s.
needs: The Warhammer 40,000 rulebook (3rd edition), for shooting and close combat

theme:
  office: Office of Hive Purity
  emblem: emblem.svg
  colours:
    ink: "#1a1220"
    muted: "#5c5266"
    rule: "#a79fae"
    panel: "#f4f0e8"
    signal: "#c9a851"
    wash: "#ddd3e6"
    scenery: "#c3b4d3"
    danger: "#9c1730"
    banner: "#3b2150"
  fonts:
    display:
      - fonts/Grenze_600SemiBold.ttf
      - fonts/Grenze_700Bold.ttf
      - fonts/GrenzeGotisch_700Bold.ttf  # For headlines: see templates/theme.css.

# The numbers of the game, with distances in inches. A pack that extends this one changes them
# under `house_rules`.
rules:
  seed: 83
  sections:
    area: 25
    side: 6
    models: 12
    fighters: d6
    per_opening: 2
    shooters: 6
    per_quadrant: 4
    shell_enters: 6
    grenade_strays: 5
  buildings:
    penalty: 2
    cover: 5
    fortified: 4
    bunker: 3
    ladder: 3
    jump: 2
    fall_hits: d3
    fall_strength: 3
    blast_radius: 3
  doors:
    toughness: 6
    hits: {light: 2, stout: 4, barricade: 4, steel: 5, vault: 10}
    wall_toughness: 8
    wall_bonus: 1
    point_blank: 2
  encounters:
    roll: 2d6
    quiet: 6-8
    zombies: 2d6
    party: d6+3
  sewers:
    sight: 8
    visor_sight: 16
    penalty: 3
    tracer_penalty: 2
    trip: 2
    lit_trip: 1  # A house value.
    tumble: d6
    gas_strength: 1
    fire_strength: 3
    gas_diameter: 5
  variants:
    run: 6
    run_roll: d6
    fast_move: 2d6
    super_move: d6+3
    super_charge: 6
    super_bonus: 1
    super_leadership: 9
    hunger_range: 2
    hunger_resisted: 5
    quick_meal: 6
    survival: 50
    relentless: 4
    rising: 6
    controlled_move: 6
    controlled_attacks: 2
    transfixed: 1
    horse_penalty: 1
    custom_points: d6
