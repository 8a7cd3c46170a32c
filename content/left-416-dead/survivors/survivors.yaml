- name: Louis
  concept: Optimistic Code Jockey
  fa: 5
  nfa: 6
  main_weapon: Uzi
  goal: Get a working radio on the air and tell everyone left where the rescue is. There will be room.
  quote: I have seen worse. Not much worse, and it was a database.
  about: >-
    Thirty, lanky, close-cropped, in a teal hooded top with his office pass still on.
    Talks fast and treats the end of the world as an outage.
  look:
    features: masculine
    age: adult
    build: tall
    skin: brown
    face: oval
    expression: grinning
    hair: buzz
    hair_colour: black
    facial_hair: none
    glasses: none
    headwear: none
    top: hoodie
    top_colour: teal
    legwear: trousers
    legwear_colour: khaki
    footwear: trainers
    footwear_colour: red
    accessories: [lanyard]
    accessory_colour: yellow
    wear: dirty
    pose: point
    facing: right
    backdrop: dots
    emblem: bolt

- name: Zoey
  concept: Geeky Student
  fa: 6
  nfa: 5
  main_weapon: Uzi
  goal: Film proof of how the Infection began, and get the footage out whoever it hurts.
  quote: Nobody say that it’s quiet. I mean it.
  about: >-
    Twenty, slight, with a blue bob, round glasses and a yellow raincoat. Has seen every
    horror film, and keeps a private list of the order you will go in.
  look:
    features: feminine
    age: young
    build: slight
    skin: pale
    face: heart
    expression: worried
    hair: bob
    hair_colour: blue
    glasses: round
    headwear: none
    top: raincoat
    top_colour: yellow
    trim_colour: charcoal
    legwear: leggings
    legwear_colour: black
    footwear: boots
    footwear_colour: maroon
    accessories: [backpack]
    accessory_colour: purple
    wear: wet
    pose: ready
    facing: right
    backdrop: rain
    emblem: moon

- name: Bill
  concept: Surly Veteran
  fa: 7
  nfa: 4
  main_weapon: Uzi
  goal: Find Dutch, the last of my old platoon, and keep the promise we made about not turning.
  quote: Walk now. Complain when we get there.
  about: >-
    Seventy, wiry and bald, with a white moustache, a green scarf and a brown work coat.
    Uses five words where others use fifty. Has not slept so well in years.
  look:
    features: masculine
    age: old
    build: stooped
    skin: fair
    face: gaunt
    expression: scowling
    hair: bald
    hair_colour: white
    facial_hair: moustache
    glasses: none
    headwear: none
    top: jacket
    top_colour: brown
    trim_colour: cream
    legwear: trousers
    legwear_colour: charcoal
    footwear: boots
    accessories: [scarf]
    accessory_colour: forest
    wear: bloody
    pose: aim
    facing: left
    backdrop: moon
    emblem: anchor

- name: Francis
  concept: Badass Biker
  fa: 8
  nfa: 3
  main_weapon: Shotgun
  goal: Get to the club’s stash before the army does. It is leaving with me, even if it needs a seat.
  quote: I tried the handle. Then I tried the shotgun.
  about: >-
    Forty and built like a wardrobe, with a long red beard, a bandana and oily blue overalls.
    Loud about everything except the dark, which he does not care for.
  look:
    features: masculine
    age: middle-aged
    build: heavy
    skin: fair
    face: square
    expression: fierce
    hair: crop
    hair_colour: ginger
    facial_hair: long-beard
    glasses: none
    headwear: bandana
    headwear_colour: black
    top: mechanic
    top_colour: blue
    footwear_colour: black
    accessories: [bandolier, gloves]
    wear: dirty
    pose: brace
    facing: right
    backdrop: fence
    emblem: cog

- name: Marisol
  concept: Brisk Night Nurse
  fa: 3
  nfa: 8
  main_weapon: Shotgun
  goal: Bring one of the Infected out alive. Somebody is still in there, and I can prove it.
  quote: This will hurt. There, now we have both been honest.
  about: >-
    Fifty-two, short and stout, in green scrubs with her greying hair in a bun. Nine days
    into a twelve-hour shift. Calls everyone “my love”, including targets.
  look:
    features: feminine
    age: middle-aged
    build: stocky
    skin: tan
    face: round
    expression: tired
    hair: bun
    hair_colour: grey
    glasses: none
    headwear: none
    top: scrubs
    top_colour: mint
    footwear_colour: white
    accessories: [stethoscope, first-aid-kit]
    wear: bloody
    pose: stride
    facing: left
    backdrop: stripes
    emblem: heart

- name: Odette
  concept: Imperious Retired Judge
  fa: 4
  nfa: 7
  main_weapon: Shotgun
  goal: My son’s name is on the order that started this. No evidence of it may leave the city.
  quote: I have heard enough.
  about: >-
    Seventy-six, tall and upright, with dark skin, white curls, spectacles and a plum suit.
    Never raises her voice. Shot clay pigeons, and finds these slower.
  look:
    features: feminine
    age: old
    build: tall
    skin: dark
    face: long
    expression: stern
    hair: afro
    hair_colour: white
    glasses: cat-eye
    headwear: none
    top: suit
    top_colour: purple
    trim_colour: mustard
    legwear: skirt
    footwear_colour: black
    accessories: []
    wear: torn
    pose: rest
    facing: left
    backdrop: skyline
    emblem: crown

- name: Tariq
  concept: Cocky Bicycle Courier
  fa: 6
  nfa: 5
  main_weapon: Uzi
  goal: Deliver my last parcel and get a signature. It is marked Urgent, and it is from the laboratory.
  quote: I know a short cut. You won’t like it.
  about: >-
    Seventeen, all legs, in an orange jacket, shorts and a cap, with a satchel he
    will not put down. Jokes so that nobody asks about home.
  look:
    features: masculine
    age: young
    build: tall
    skin: olive
    face: diamond
    expression: smirking
    hair: messy
    hair_colour: black
    facial_hair: none
    glasses: none
    headwear: cap
    headwear_colour: navy
    top: jacket
    top_colour: orange
    trim_colour: white
    legwear: shorts
    legwear_colour: navy
    footwear: trainers
    footwear_colour: blue
    accessories: [satchel]
    accessory_colour: charcoal
    wear: battered
    pose: charge
    facing: right
    backdrop: bricks
    emblem: bird

- name: Hana
  concept: Soft-spoken Demolition Foreman
  fa: 7
  nfa: 4
  main_weapon: Shotgun
  goal: Blow up the way out behind us, so that nothing follows. Nothing, and nobody.
  quote: You may wish to stand further back than that.
  about: >-
    Thirty-eight, broad and muscular, with black plaits, a hard hat and a reflective vest.
    Looks at every building as if choosing where it will fall.
  look:
    features: feminine
    age: adult
    build: athletic
    skin: golden
    face: square
    expression: determined
    hair: braids
    hair_colour: black
    glasses: none
    headwear: hard-hat
    headwear_colour: white
    top: hi-vis
    top_colour: lime
    trim_colour: maroon
    legwear: cargo
    legwear_colour: charcoal
    footwear_colour: tan
    accessories: [gloves]
    wear: dirty
    pose: swagger
    facing: left
    backdrop: rays
    emblem: mountain
