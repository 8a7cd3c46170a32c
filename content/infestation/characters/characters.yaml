- name: Oda Verrick
  role: Arbites
  profile: {w: 2, ld: 9}
  concept: Last Officer of the Court
  quote: Being dead is not a defence.
  about: Her precinct fell on the second night. She has kept its records ever since, and means to hand them in.
  look:
    features: feminine
    build: athletic
    age: middle-aged
    skin: dark
    hair: crop
    hair_colour: grey
    headwear: none
    glasses: none
    expression: scowling
    top: armour
    top_colour: charcoal
    trim_colour: maroon
    accessories: [gloves]
    legwear: cargo
    legwear_colour: charcoal
    footwear: boots
    pose: guard
    emblem: shield

- name: Bram Tolliver
  role: Arbites
  profile: {w: 2, t: 4}
  concept: Riot-line Veteran
  quote: It is only a crowd. I have met crowds.
  about: Twenty years of ration riots have left him slow to hurry and very hard to move.
  look:
    features: masculine
    build: stocky
    age: middle-aged
    skin: fair
    facial_hair: horseshoe
    hair_colour: auburn
    headwear: riot-helmet
    glasses: none
    expression: determined
    top: armour
    top_colour: navy
    legwear: cargo
    legwear_colour: navy
    footwear: boots
    accessories: [gloves]
    pose: ready
    emblem: anchor

- name: Ines Calloway
  role: Police officer
  profile: {w: 2, i: 4}
  concept: Traffic Constable
  quote: Keep moving, please. No, faster.
  about: She knows every short cut in the district, having fined somebody on each of them.
  look:
    features: feminine
    build: average
    age: young
    skin: tan
    hair: ponytail
    hair_colour: dark-brown
    headwear: police-cap
    glasses: none
    expression: determined
    top: police
    top_colour: blue
    legwear: trousers
    legwear_colour: navy
    accessories: [watch]
    pose: aim
    emblem: star

- name: Teo Marsk
  role: Police officer
  profile: {w: 2, bs: 4}
  concept: Desk Sergeant
  quote: I was nine days from my pension.
  about: He has the keys to most of the station, and is no longer sure what he locked in where.
  look:
    features: masculine
    build: heavy
    age: old
    skin: golden
    hair: receding
    hair_colour: grey
    facial_hair: moustache
    headwear: none
    glasses: square
    expression: tired
    top: police
    top_colour: sky
    legwear: trousers
    legwear_colour: navy
    accessories: [watch]
    pose: stride
    emblem: key

- name: Yuna Pell
  role: Civilian
  profile: {w: 2, i: 4, a: 2}
  concept: Laboratory Assistant
  quote: I did write a memo about this.
  about: She left work early on the day that it began, and would prefer not to be asked why.
  look:
    features: feminine
    build: slight
    age: young
    skin: golden
    hair: bob
    hair_colour: black
    headwear: none
    glasses: round
    expression: worried
    top: lab-coat
    trim_colour: teal
    legwear: trousers
    accessories: [lanyard]
    pose: guard
    emblem: drop

- name: Gil Osgood
  role: Civilian
  profile: {w: 2, s: 4, t: 4}
  concept: Sewer Foreman
  quote: Mind the third ladder. It was never good.
  about: Thirty years under the city have given him a map in his head and no sense of smell.
  look:
    features: masculine
    build: stocky
    age: old
    skin: brown
    facial_hair: beard
    hair_colour: grey
    headwear: hard-hat
    glasses: none
    expression: calm
    top: hi-vis
    legwear: cargo
    footwear: wellingtons
    accessories: [watch]
    pose: ready
    emblem: cog

- name: Rook
  role: Street ganger
  profile: {w: 2, a: 2}
  concept: Rooftop Runner
  quote: They cannot climb. Can you?
  about: Her gang held four streets. She is now the whole of it, and has not given up the claim.
  look:
    features: feminine
    build: athletic
    age: young
    skin: pale
    hair: mohawk
    hair_colour: ginger
    headwear: none
    glasses: goggles
    expression: grinning
    top: biker
    top_colour: maroon
    legwear: jeans
    footwear: boots
    accessories: [bandolier]
    pose: advance
    emblem: bird

- name: Lucan Frey
  role: Criminal
  profile: {w: 2, ws: 4, a: 2}
  concept: Unlucky Safe-breaker
  quote: I never met a door I could not disappoint.
  about: He spent the first night inside a vault. It was the best job of his life, and nobody will take the money.
  look:
    features: masculine
    build: tall
    age: adult
    skin: olive
    hair: side-part
    hair_colour: black
    facial_hair: goatee
    headwear: brimmed-hat
    glasses: none
    expression: smirking
    top: trench-coat
    top_colour: forest
    legwear: trousers
    accessories: [watch]
    pose: swagger
    emblem: diamond
