- name: Odile
  concept: Night-shift Paramedic
  brawn: 1
  skills: {Medicine: 3, Move: 2, Shoot: 1, Hold Fast: 1}
  weapon: Revolver
  perks: [Quick Revive]
  quote: Keep talking. I need to know which pile you are under.
  about: Eleven years on the ambulances. Counts heads at every door, and has never liked the total.
  look: {features: feminine, age: adult, build: average, skin: dark, hair: braids, hair_colour: black, glasses: none, headwear: none, expression: determined, top: paramedic, accessories: [first-aid-kit], pose: ready, emblem: heart}

- name: Brannock
  concept: Nightclub Doorman
  brawn: 3
  skills: {Hold Fast: 3, Shoot: 2, Strike: 2}
  weapon: Shotgun
  perks: [Juggernog]
  quote: Two at a time, and not in those shoes.
  about: Has stood in a doorway for most of his life, and sees no reason to stop now.
  look: {features: masculine, age: middle-aged, build: heavy, skin: fair, hair: bald, facial_hair: beard, hair_colour: ginger, glasses: none, headwear: none, expression: scowling, top: jacket, top_colour: maroon, accessories: [], pose: brace, emblem: key}

- name: Teo
  concept: Park Ranger
  brawn: 1
  skills: {Shoot: 3, Move: 2, Rig: 1, Medicine: 1}
  weapon: Rifle
  quote: Wait until they line up.
  about: Quiet, patient and a long way from any tree. Hears the tell before anybody else does.
  look: {features: masculine, age: adult, build: tall, skin: tan, hair: crop, hair_colour: black, facial_hair: moustache, glasses: none, headwear: brimmed-hat, expression: calm, top: shirt, top_colour: khaki, legwear_colour: forest, accessories: [bandolier], pose: guard, emblem: tree}

- name: Marisa
  concept: Retained Firefighter
  brawn: 2
  skills: {Strike: 3, Hold Fast: 2, Move: 1, Medicine: 1}
  weapon: Fire Axe
  quote: We all go out, or I go back in.
  about: Runs a bakery between call-outs. Knows the cost of going back, and goes anyway.
  look: {features: feminine, age: adult, build: stocky, skin: olive, hair: ponytail, hair_colour: dark-brown, glasses: none, headwear: fire-helmet, expression: fierce, top: firefighter, accessories: [], emblem: bell}

- name: Pip
  concept: Bicycle Courier
  brawn: 0
  skills: {Move: 3, Shoot: 2, Rig: 2}
  weapon: Pistol
  perks: [Speed Cola]
  quote: I know a short cut. You will hate it.
  about: Nineteen, and still carrying a parcel that needs a signature. Cannot afford to be caught once.
  look: {features: neutral, age: young, build: slight, skin: golden, hair: pixie, hair_colour: black, facial_hair: none, glasses: none, headwear: cap, expression: smirking, top: hoodie, top_colour: orange, accessories: [satchel], pose: stride, emblem: bolt}

- name: Hesper
  concept: Pump Engineer
  brawn: 2
  skills: {Rig: 3, Shoot: 2, Strike: 1, Hold Fast: 1}
  weapon: Machine Gun
  quote: Give me three exchanges and the power is on.
  about: Kept the waterworks running for thirty years. Talks to machines, and expects an answer.
  look: {features: feminine, age: old, build: average, skin: pale, hair: bun, hair_colour: grey, glasses: square, headwear: none, expression: determined, top: mechanic, top_colour: blue, accessories: [gloves], emblem: cog}
