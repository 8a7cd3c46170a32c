# The scenario names only Sam. The others' names and jobs are this pack's own.
- name: Sam
  role: Survivalist
  counts_as: civilian
  quality: Average
  kit: [Shotgun, Heavy Pistol, Grenade, Primitive Armour]
  look:
    facial_hair: beard
    glasses: none
    headwear: brimmed-hat
    accessories: [backpack]
    top: biker
    top_colour: brown
    features: masculine
    age: old
    build: average
    skin: tan
    face: gaunt
    hair: long
    hair_colour: grey
    expression: smirking
    pose: swagger
    emblem: paw

- name: Alma
  role: Nurse
  counts_as: civilian
  quality: Green
  look:
    facial_hair: none
    glasses: none
    headwear: none
    accessories: []
    top: scrubs
    top_colour: teal
    features: feminine
    age: adult
    build: average
    skin: dark
    hair: braids
    hair_colour: black
    expression: determined
    pose: stride
    emblem: heart

- name: Boris
  role: Cook
  counts_as: civilian
  quality: Green
  look:
    facial_hair: moustache
    glasses: none
    headwear: none
    accessories: []
    top: chef
    features: masculine
    age: middle-aged
    build: heavy
    skin: fair
    hair: bald
    hair_colour: brown
    expression: scowling
    pose: guard
    emblem: fish

- name: Cleo
  role: Student
  counts_as: civilian
  quality: Green
  look:
    facial_hair: none
    glasses: none
    headwear: none
    accessories: [backpack]
    top: hoodie
    top_colour: red
    features: feminine
    age: young
    build: slight
    skin: brown
    hair: afro
    hair_colour: dark-brown
    expression: worried
    pose: advance
    emblem: note

- name: Dev
  role: Accountant
  counts_as: civilian
  quality: Green
  look:
    facial_hair: none
    glasses: round
    headwear: none
    accessories: []
    top: office
    features: masculine
    age: adult
    build: tall
    skin: tan
    hair: side-part
    hair_colour: black
    expression: afraid
    pose: charge
    emblem: hourglass

- name: Edie
  role: Librarian
  counts_as: civilian
  quality: Green
  look:
    facial_hair: none
    glasses: cat-eye
    headwear: none
    accessories: []
    top: cardigan
    top_colour: lilac
    legwear: long-skirt
    features: feminine
    age: old
    build: stooped
    skin: pale
    hair: bun
    hair_colour: white
    expression: calm
    pose: ready
    emblem: cat

- name: Farid
  role: Mechanic
  counts_as: civilian
  quality: Green
  look:
    facial_hair: beard
    glasses: none
    headwear: none
    accessories: []
    top: mechanic
    top_colour: blue
    features: masculine
    age: adult
    build: athletic
    skin: olive
    hair: curly
    hair_colour: black
    expression: tired
    pose: brace
    emblem: cog

- name: Greta
  role: Road Worker
  counts_as: civilian
  quality: Green
  look:
    facial_hair: none
    glasses: none
    headwear: hard-hat
    accessories: []
    top: hi-vis
    top_colour: orange
    features: feminine
    age: adult
    build: stocky
    skin: fair
    hair: ponytail
    hair_colour: blonde
    expression: shouting
    pose: point
    emblem: diamond

- name: Hugo
  role: Pastor
  counts_as: civilian
  quality: Green
  look:
    facial_hair: none
    glasses: none
    headwear: none
    accessories: []
    top: clergy
    features: masculine
    age: old
    build: slight
    skin: deep
    hair: receding
    hair_colour: white
    expression: worried
    pose: stride
    emblem: bird

- name: Iris
  role: Courier
  counts_as: civilian
  quality: Green
  look:
    facial_hair: none
    glasses: none
    headwear: none
    accessories: [satchel]
    top: sports
    top_colour: pink
    features: feminine
    age: young
    build: athletic
    skin: golden
    hair: pixie
    hair_colour: black
    expression: determined
    pose: charge
    emblem: arrowhead
