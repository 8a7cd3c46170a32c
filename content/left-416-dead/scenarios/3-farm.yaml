id: farm
name: Harvest Home
rescue: By army carrier, from the yard of Coldharbour Farm.
difficulty: tough
hours: 3.5
broadcast: >-
  An armoured patrol collects from Coldharbour Farm on request. Use the radio in the
  kitchen. Please keep to the footpaths and close all gates behind you.
opening: >-
  Dusk. Your lift has run out of fuel beside a chapel, and its driver has run off into the
  maize. There are far more scarecrows than a field of that size could need.
setting: country
buildings: [safe-house, barn, farmhouse, carrier]
truth: >-
  Colin Garrow drove deliveries for the laboratory, and came home poorly. The vet kept him asleep
  until the sedative ran out, and then Edith fed him the vet. She put the farm on the army’s list
  herself, because it brings visitors. The scarecrows are neighbours whom she had no room for.
any_goal: >-
  A person they seek has signed Edith’s visitors’ book. A thing is in her spare room, or took third
  prize at the show. A deed needs her radio or her yard, and she will be hurt if they do not ask.
missions:
  - name: Right of Way
    goal: Follow the footpath through the maize to Nether Sallow.
    route: >-
      The crop is nine feet high and was cut into a maze for the holidays. Cheerful signs ask
      questions about tractors. A sheepdog appears and tries to keep you together.
    read_aloud: >-
      The maize closes over your heads. A painted sign says WELCOME TO THE AMAZING MAIZE MAZE.
      Something low and quick goes round behind you, and lies down.
    truth: >-
      The driver saw a scarecrow turn its head. He is unhurt, ten feet away, and running in circles.
      Fly is steering everybody away from the farm.
    meets: [Fly the sheepdog]
    directions: Take the footpath through the maize to Nether Sallow.
    shelter: The Plough
    buildings: [safe-house]
    fights:
      - name: The scarecrows
        scene: Somebody has tied them to the poles. The knots are not very good.
        truth: Edith tied them, with baler twine and a bow. Each has been given a scarf.
        dressed_as: [farmer, farmer, jumper, clergy]
        share: 1
        setting: maize
        specials: [Smoker]
      - name: The middle of the maze
        scene: Crows go up all round the viewing tower. Lines in the maize converge on it.
        truth: They are holidaymakers who never found the way out. From the tower it is obvious.
        dressed_as: [hawaiian, t-shirt, raincoat]
        share: 3
        setting: maize
        specials: [Hunter, Smoker, Boomer]
        task:
          name: Questions about tractors
          object: signpost
          object_name: The signpost
          about: Each pass is a right answer, and points to the way out.
          hold_until: 2
          per_survivor: 0.5
          ends_fight: true
    temptations:
      - lure: Your driver is calling for help, two rows over. He has the map.
        tokens: 1
        finds: [Big Pistol]
      - lure: A gamekeeper’s hide, up a ladder with three rungs missing.
        finds: [Sniper Rifle]
    lull: You can see the stars properly for the first time in years. Who taught you their names?
    safe_house: The cellar of the Plough. The landlord has left an honesty box.
    what_if:
      - ask: What if they burn the maize?
        answer: >-
          It goes up like a curtain. That is blatantly Dangerous. Fight in the ashes with a clear
          view, and let Mrs Tolley mention it.
      - ask: What if they walk straight through?
        answer: >-
          They can, and it sounds like an army eating celery. Gain a token. All rows lead to the
          tower.
    hooks:
      - survivor: Bill
        chance: >-
          One scarecrow stays on its pole, in Dutch’s beret. The knots are his own, and he has been
          waiting to be relieved.
      - survivor: Francis
        chance: The club buried the stash at the centre of the maze, when it was a field.
    handouts:
      - name: The Amazing Maize Maze
        when: There is a box of these at the stile, with a pencil on a string.
        style: ticket
        issuer: Admit one family. Can you find all the answers?
        rows:
          - Post | Question
          - 1 | How many wheels has a tractor?
          - 2 | How many scarecrows can you count?
          - 3 | How many can you count now?
        scrawl: Follow the dog. DO NOT STAY FOR SUPPER.
  - name: Best in Show
    goal: Get a radio battery from the village showground.
    route: >-
      Bunting, marquees and nine-day-old cakes. Mrs Tolley is on the roof of the judges’ caravan
      with the battery. She will trade it for an honest opinion of her marrow.
    read_aloud: >-
      Bunting ticks in the wind. A loudspeaker thanks everybody for coming. On top of a caravan, a
      woman in a good hat lowers her binoculars and asks if you know anything about vegetables.
    truth: >-
      Edith’s set has a flat battery, and this is the only other. The marrow is magnificent, and has
      been injected with water.
    meets: [Mrs Tolley, The vet]
    directions: Obtain a radio battery at the showground. Do not touch the exhibits.
    shelter: The vet’s surgery
    buildings: [safe-house, van]
    fights:
      - name: The produce tent
        scene: The winner of the pie-eating contest has kept his rosette on.
        truth: He won by eleven pies and a steward. The marrow is not in this tent.
        dressed_as: [apron, chef, cardigan]
        share: 1
        setting: fair
        specials: [Boomer, Hunter]
      - name: The harvest queen
        scene: She sobs on her float, across the only gate. The morris men still wear their bells.
        truth: >-
          The bells give the dancers away at fifty yards. They do not wake her; she is used to them.
        dressed_as: [sports, farmer, dress]
        share: 2
        setting: fair
        specials: [Witch, Smoker, Boomer]
        machine:
          name: The float
          object: tractor
          about: Its tractor has been left in gear.
          tokens: 2
    temptations:
      - lure: The marrow is in the far tent. Mrs Tolley will know if you have not looked.
        tokens: 1
        finds: [First Aid Kit]
      - lure: The cider stall keeps something under the counter that strips paint.
        finds: [Molotov]
    lull: What is the only thing you ever won?
    safe_house: The vet’s surgery. His diary shows six visits to Coldharbour, none to an animal.
    what_if:
      - ask: What if they flatter her?
        answer: >-
          She asks what colour the stalk was. Liars get the battery only after the harvest queen,
          and thrown.
      - ask: What if they ask about the farm?
        answer: >-
          Edith has come first for eleven years, and this year did not enter. She has been buying a
          great deal of wool.
    hooks:
      - survivor: Louis
        chance: >-
          The show’s transmitter covers three counties. It needs the battery, and everyone who hears
          will go to Edith’s.
      - survivor: Tariq
        chance: >-
          The parcel is sedative, for the vet. Mrs Tolley is a magistrate, and can sign for the
          missing.
    handouts:
      - name: Farm visits
        when: It lies open on the desk in the vet’s surgery.
        style: chart
        issuer: Nether Sallow Veterinary Practice
        rows:
          - Day | Where | Weight | Dose as for
          - Mon | Coldharbour | 19 stone | A ram
          - Wed | Coldharbour | 40 stone | A bullock
          - Fri | Coldharbour | Broke scales | The herd
          - Sat | Coldharbour | Asked to supper | None left
        scrawl: The lullaby works better. Cassette is on the porch.
  - name: Bed and Breakfast
    goal: Reach the farmhouse and persuade Edith Garrow to lend you her radio.
    route: >-
      Edith is kind, and lays a place for everyone. She has sent three parties out to wait in
      the barn. Her son Colin lives there, and he is a growing boy.
    read_aloud: >-
      There is a lamp in the window and a smell of baking. The sign says VACANCIES. Across the yard,
      the barn has a new chain, and is breathing.
    truth: >-
      The radio is in the pantry. Edith lends it after supper, then suggests that they wait in the
      barn, out of the wind. The food is perfectly wholesome.
    meets: [Edith Garrow]
    directions: Call at Coldharbour Farm and ask to use the radio. Wipe your feet.
    shelter: The farm kitchen
    setting: country
    time: night
    buildings: [farmhouse, barn]
    fights:
      - name: The milking parlour
        scene: The machines start up by timer. The farmhands still come in for it.
        truth: Edith still pays them on Fridays. The envelopes are pinned to their overalls.
        dressed_as: [farmer, mechanic]
        share: 1
        setting: factory
        specials: [Boomer]
        hazard:
          name: The carousel
          object: machinery
          about: It turns, it clamps and it is not fussy.
          range: close
      - name: The orchard
        scene: The last party’s luggage is stacked under the trees. Its owners are up them.
        truth: >-
          They got out of the barn, bitten, and climbed. The labels on the cases say who they were.
        dressed_as: [raincoat, suit, hoodie]
        share: 2
        setting: country
        specials: [Hunter, Smoker, Boomer]
        clock:
          name: The back door
          object: door
          about: Edith is coming. She is just finding her glasses.
          rounds: 2
          then: way-opens
    temptations:
      - lure: Look in the spare room, where Edith keeps what her guests no longer need.
        finds: [Auto-Shotgun, Pain Pills]
      - lure: The weed burner in the tool shed could be made a good deal less safe.
        finds: [Flamethrower]
    lull: It is your first hot meal in a week. Who notices that Edith is not eating?
    safe_house: The farm kitchen. The radio works. Sergeant Voss asks if the premises are clear.
    what_if:
      - ask: What if they open the barn now?
        answer: >-
          Colin is asleep, with a night light. Nothing that they carry would do more than wake him.
          Gain a token, and let them close it very gently.
      - ask: What if they lock Edith up?
        answer: >-
          She goes meekly, and asks them to turn off the oven. She has keys to everything, in her
          slipper.
    hooks:
      - survivor: Zoey
        chance: Colin’s van is behind the parlour. Its camera was running when the flask broke.
      - survivor: Odette
        chance: Your son signed Colin’s delivery note. Edith has framed it, as it mentions Colin.
    handouts:
      - name: Dear guests
        when: Edith has left it on the pillow, with a mint.
        style: note
        issuer: Coldharbour Farm
        text: |-
          Supper is at seven. Do have seconds, you are all so thin.
          The army collects from the BARN, whatever it says on the wireless.
          Leave your boots and anything sharp with me.
          If you hear singing, it is only me.
        scrawl: No need to book breakfast. E.G.
  - name: Bringing In
    goal: Clear the yard for the carrier. It will not open while Colin, or any of them, stands.
    route: >-
      Eight minutes, says Voss. Edith has gone out in her slippers with the key to the barn.
    read_aloud: >-
      The radio clicks off. The back door is open, and the kettle is still warm. Out in the dark
      somebody is calling, the way one calls a child in for tea.
    truth: >-
      Edith means to lead Colin off across the fields before the soldiers come. He will get as far
      as the yard, and smell the guests.
    meets: [Colin, Sergeant Voss]
    directions: Wait in the yard. You will be seen as soon as possible.
    time: night
    weather: fog
    buildings: [farmhouse, barn, carrier]
    fights:
      - name: The porch
        scene: The radio has woken the whole valley. It comes through the maize like weather.
        truth: The cassette player is here, on the swing seat. Let them find it.
        dressed_as: [farmer, dress, clergy, police]
        setting: farm
        share: 10
        specials: [Boomer, Hunter]
        hazard:
          name: The maize
          object: maize
          about: It comes right up to the rail, and has arms.
          range: far
      - name: Colin
        scene: He is wearing what is left of a hand-knitted jumper. The baler can be aimed.
        truth: >-
          The baler is the Fixed Weapon. An NFA pass takes Edith’s hand: Colin will not make you his
          Target until you attack.
        dressed_as: [farmer, jumper, apron, mechanic]
        setting: farm
        share: 9
        requires: [Tank]
        specials: [Boomer, Hunter]
        fixed_weapon: Fixed Weapon
        clock:
          name: Standing orders
          object: carrier
          then: rescue-leaves
          rounds: 8
          about: Eight minutes, one to a round. The army is against waiting.
        waves:
          name: The whole valley
          object: gate
          object_name: The yard gate
          about: They have come to help with the harvest.
          per_survivor: 0.6
          rounds: [2, 3]
        machine:
          name: The lullaby
          object: cassette-player
          object_name: The cassette
          kills: 2d10
          penalty: 1
          tokens: 1
          about: It is on a cassette. Colin drops his guard, and others wander off to bed.
          uses: 4
    temptations:
      - lure: Go after Edith. Colin still listens to her, a little, and misses his first go.
        tokens: 1
      - lure: The dog has gone back for a straggler who is not there. Fetch her, and she cancels a wave.
        tokens: 1
    lull: Headlights, a long way off. What will you leave out of your statement?
    safe_house: The carrier. Voss has a form with a box for the number of persons left behind.
    what_if:
      - ask: What if they tell Voss it is clear?
        answer: >-
          He believes it until he sees the jumper. The hatch stays shut, and the clock runs just the
          same.
    hooks:
      - survivor: Marisol
        chance: Colin knows his mother. A farmhand who knows his own name would fit in the carrier.
      - survivor: Hana
        chance: Six tons of fertiliser stand by the only bridge. Edith will be on the other side.
finale:
  cruising: >-
    Edith stands in front of the gun, with her arms out, and asks them to think what they are doing.
    Add two free Horde tokens.
  dying: >-
    Fly comes in low, cuts out a dozen of them and pens them in the sheep dip. Remove a Horde token,
    and add a round to the clock.
  rescued: >-
    The hatch shuts. Through the slit you see Edith in the yard, unpicking a jumper and winding up
    the wool. There is a dog under the seat. Voss looks straight at it and writes “Nil”.
  left_behind: >-
    The headlights swing round and dwindle. After a while the kitchen door opens. “Never mind,”
    somebody says. “You’ll stop another night.”
  all_dead: There are some new scarecrows in the top field. Somebody has given them scarves.
people:
  - name: Fly the sheepdog
    role: Working dog
    about: Black, low to the ground and disappointed in your formation.
    wants: A flock.
    offers: A growl, just before trouble.
    secret: She is Colin’s dog. She has lost three flocks to that barn, and will not lose a fourth.
    drawn_as: dog
    look: {dog: shepherd, dog_colour: charcoal}
  - name: Mrs Tolley
    role: Runner-up
    about: A stout woman of seventy, in a lilac dress and a brimmed hat. Carries across a field.
    quote: Never mind them. What did you think of it?
    wants: An honest opinion of her marrow.
    offers: A radio battery.
    secret: She cheated, and longs to be caught by somebody who really looked.
    look: {skin: fair, top: dress, top_colour: lilac, hair: perm, accessories: [necklace], expression: stern, wear: clean}
  - name: The vet
    role: Missing since Saturday
    about: >-
      A thin man of forty with a beard, a green jacket and wellingtons. His card is from a poster.
    quote: I am just popping up to the farm.
    wants: To be found.
    offers: His diary, and his spare keys.
    secret: His wellingtons are in Edith’s porch, cleaned.
    look: {skin: brown, expression: worried}
  - name: Edith Garrow
    role: Farmer and landlady
    about: A small, stooped old woman, with a white bun, a pink apron and slippers. Truly kind.
    quote: You will have a little more.
    wants: Everybody fed.
    offers: Supper, beds and a radio.
    secret: She has given Colin fourteen guests, and remembers how each took their tea.
    look: {skin: pale, glasses: round, expression: smiling, wear: clean}
  - name: Colin
    role: From the mantelpiece
    about: A huge young man in a red jumper. His card shows him as he was. Use the Tank’s miniature.
    quote: Is there any more, Mum?
    wants: His supper.
    offers: To carry anything heavy.
    secret: He is the Tank. He is frightened of the dark, and goes towards any light.
    look: {skin: fair, features: masculine, build: heavy, hair: crop, hair_colour: ginger, facial_hair: none, headwear: none, expression: grinning, wear: clean}
  - name: Sergeant Voss
    role: Collections
    about: A weary soldier of thirty-five in a helmet. Reads everything off a card.
    quote: Are the premises clear? It is a yes or no.
    wants: One collection with no surprises.
    offers: Two inches of armour.
    secret: He has called here three times and found nobody waiting. He has guessed why.
    look: {features: masculine, skin: deep, expression: suspicious}
extras:
  - name: The ramblers
    scene: Twenty, in single file, insisting on their right of way.
    finds: [Pain Pills]
  - name: Evensong
    scene: The chapel bell is ringing. The ringers are going up and down with it.
    finds: [First Aid Kit]
  - name: The shoot
    scene: A line of beaters comes through the crop. You are what is being driven.
    finds: [Auto-Shotgun]
  - name: The combine
    scene: It has been going round one field for days, with a following.
    finds: [Molotov]
web:
  - {name: Coldharbour Farm, kind: place, links: [Edith Garrow, The barn, Sergeant Voss, The maize, Nether Sallow], note: "Eggs, honey, vacancies."}
  - {name: Edith Garrow, kind: person, links: [Colin], note: "Wants her boy fed and the army kept away."}
  - {name: The barn, kind: place, links: [Colin], note: "New chains outside. A night light inside."}
  - {name: Colin, kind: person, note: "Was always big. Goes quiet for one lullaby."}
  - {name: Sergeant Voss, kind: person, links: [Standing orders], note: "Wants one collection with no surprises."}
  - {name: Standing orders, kind: condition, note: "No animals, no wounded, no waiting."}
  - {name: The maize, kind: place, links: [Fly the sheepdog, Tinder dry], note: "It rustles when there is no wind."}
  - {name: Fly the sheepdog, kind: person, note: "Wants a flock. Growls a moment before trouble."}
  - {name: Tinder dry, kind: condition, note: "One bottle would light the whole valley."}
  - {name: Nether Sallow, kind: place, links: [Mrs Tolley, The vet], note: "Please drive carefully through our village."}
  - {name: Mrs Tolley, kind: person, note: "Second for eleven years. Wants a verdict."}
  - {name: The vet, kind: person, note: "Missing. Ordered enough sedative for a herd."}
