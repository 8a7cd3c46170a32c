- name: Price
  role: Captain
  counts_as: soldier
  quality: Hero
  kit: [Assault Rifle, Heavy Pistol, Grenade, Grenade, Entrenching Tool, Flak Armour, Comlink]
  look:
    facial_hair: none
    glasses: none
    headwear: cap
    accessories: []
    top: soldier
    top_colour: olive
    hair: bun
    features: feminine
    age: middle-aged
    build: tall
    skin: brown
    face: long
    hair_colour: grey
    headwear_colour: olive
    expression: determined
    pose: point
    emblem: star

- name: Murphy
  role: Sergeant
  counts_as: soldier
  quality: Veteran
  kit: [Machine Gun, Heavy Pistol, Entrenching Tool, Flak Armour, Comlink]
  look:
    facial_hair: horseshoe
    glasses: none
    headwear: army-helmet
    accessories: [bandolier]
    top: soldier
    top_colour: olive
    hair: buzz
    features: masculine
    age: middle-aged
    build: stocky
    skin: fair
    face: square
    hair_colour: ginger
    expression: fierce
    pose: brace
    emblem: shield

- name: Fuentes
  role: Private
  counts_as: soldier
  quality: Average
  kit: [Assault Rifle, Grenade, Entrenching Tool, Flak Armour, Comlink]
  look:
    facial_hair: none
    glasses: none
    headwear: army-helmet
    accessories: []
    top: soldier
    top_colour: olive
    hair: ponytail
    features: feminine
    age: adult
    build: athletic
    skin: tan
    face: heart
    hair_colour: black
    expression: scowling
    pose: aim
    emblem: bolt

- name: Felipe
  role: Private
  counts_as: soldier
  quality: Average
  kit: [Assault Rifle, Grenade, Entrenching Tool, Flak Armour, Comlink]
  look:
    facial_hair: none
    glasses: square
    headwear: army-helmet
    accessories: []
    top: soldier
    top_colour: olive
    hair: buzz
    features: masculine
    age: young
    build: average
    skin: olive
    face: oval
    hair_colour: black
    expression: worried
    pose: advance
    emblem: sun

- name: Hans
  role: Private
  counts_as: soldier
  quality: Average
  kit: [Auto Shotgun, Grenade, Entrenching Tool, Flak Armour, Comlink]
  look:
    facial_hair: stubble
    glasses: none
    headwear: army-helmet
    accessories: []
    top: soldier
    top_colour: olive
    hair: buzz
    features: masculine
    age: adult
    build: tall
    skin: pale
    face: long
    hair_colour: blonde
    expression: tired
    pose: ready
    emblem: mountain

- name: Gunter
  role: Private
  counts_as: soldier
  quality: Average
  kit: [Auto Shotgun, Grenade, Entrenching Tool, Flak Armour, Comlink]
  look:
    facial_hair: goatee
    glasses: none
    headwear: army-helmet
    accessories: []
    top: soldier
    top_colour: olive
    hair: buzz
    features: masculine
    age: adult
    build: heavy
    skin: dark
    face: round
    hair_colour: black
    expression: grinning
    pose: guard
    emblem: anchor

- name: Suzy
  role: Police Officer
  counts_as: soldier
  quality: Green
  kit: [Light Pistol, Baton, Primitive Armour, Comlink]
  look:
    facial_hair: none
    glasses: none
    headwear: police-cap
    accessories: []
    top: police
    top_colour: navy
    legwear_colour: navy
    features: feminine
    age: young
    build: slight
    skin: golden
    face: oval
    hair: bob
    hair_colour: black
    expression: determined
    pose: aim
    emblem: key

- name: Mills
  role: Police Officer
  counts_as: soldier
  quality: Green
  kit: [Shotgun, Baton, Primitive Armour, Comlink]
  look:
    facial_hair: moustache
    glasses: none
    headwear: police-cap
    accessories: []
    top: police
    top_colour: navy
    legwear_colour: navy
    features: masculine
    age: middle-aged
    build: stocky
    skin: deep
    face: heavy
    hair: crop
    hair_colour: grey
    expression: calm
    pose: ready
    emblem: bell

- name: Kenny
  role: Private
  counts_as: soldier
  quality: Average
  kit: [Heavy Pistol, Entrenching Tool, Flak Armour]
  look:
    facial_hair: stubble
    glasses: none
    headwear: none
    accessories: [bandage]
    top: soldier
    top_colour: olive
    hair: messy
    features: masculine
    age: young
    build: slight
    skin: fair
    face: gaunt
    hair_colour: brown
    expression: afraid
    pose: guard
    emblem: horseshoe
