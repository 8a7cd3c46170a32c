id: farm
name: Harvest Home
rescue: By army carrier, from the yard of Coldharbour Farm.
broadcast: >-
  An armoured patrol collects from Coldharbour Farm on request. Use the radio in the
  kitchen. Please keep to the footpaths and close all gates behind you.
opening: >-
  Dusk. Your lift has run out of fuel beside a chapel, and its driver has run off into the
  maize. There are far more scarecrows than a field of that size could need.
setting: country
buildings: [safe-house, barn, farmhouse, carrier]
missions:
  - name: Right of Way
    goal: Follow the footpath through the maize to Nether Sallow.
    route: >-
      The crop is nine feet high and was cut into a maze for the holidays. Cheerful signs ask
      questions about tractors. A sheepdog appears and tries to keep you together.
    fights:
      - name: The scarecrows
        scene: Somebody has tied them to the poles. The knots are not very good.
        share: 1
        specials: [Smoker]
      - name: The middle of the maze
        scene: Crows go up all round the viewing tower. Lines in the maize converge on it.
        share: 3
        specials: [Hunter, Smoker, Boomer]
        task:
          name: Questions about tractors
          about: The right answers point to the way out.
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
  - name: Best in Show
    goal: Get a radio battery from the village showground.
    route: >-
      Bunting, marquees and nine-day-old cakes. Mrs Tolley is on the roof of the judges’ caravan
      with the battery. She will trade it for an honest opinion of her marrow.
    fights:
      - name: The produce tent
        scene: The winner of the pie-eating contest has kept his rosette on.
        share: 1
        specials: [Boomer, Hunter]
      - name: The harvest queen
        scene: She sobs on her float, across the only gate. The morris men still wear their bells.
        share: 2
        specials: [Witch, Smoker, Boomer]
        machine:
          name: The float
          about: Its tractor has been left in gear.
          tokens: 2
    temptations:
      - lure: The marrow is in the far tent. Mrs Tolley will know if you have not looked.
        tokens: 1
        finds: [First Aid Kit]
      - lure: The cider stall keeps something under the counter that strips paint.
        finds: [Molotov]
    lull: What is the only thing you ever won?
    safe_house: The vet’s surgery. Her diary shows six visits to Coldharbour, none to an animal.
  - name: Bed and Breakfast
    goal: Reach the farmhouse and persuade Edith Garrow to lend you her radio.
    route: >-
      Edith is kind, and lays a place for everyone. She has sent three parties out to wait in
      the barn. Her son Colin lives there, and he is a growing boy.
    fights:
      - name: The milking parlour
        scene: The machines start up by timer. The farmhands still come in for it.
        share: 1
        specials: [Boomer]
        hazard:
          name: The carousel
          about: It turns, it clamps and it is not fussy.
          range: close
      - name: The orchard
        scene: The last party’s luggage is stacked under the trees. Its owners are up them.
        share: 2
        specials: [Hunter, Smoker, Boomer]
        clock:
          name: The back door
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
  - name: Bringing In
    goal: Hold the yard until the carrier comes. It will not open while Colin lives.
    route: >-
      Ten minutes, says Voss. Edith has gone out in her slippers with the key to the barn.
    fights:
      - name: The porch
        scene: The radio has woken the whole valley. It comes through the maize like weather.
        share: 6
        specials: [Boomer, Hunter]
        hazard:
          name: The maize
          about: It comes right up to the rail, and has arms.
          range: far
      - name: Colin
        scene: He is wearing what is left of a hand-knitted jumper. The baler can be aimed.
        share: 5
        requires: [Tank]
        specials: [Boomer, Hunter]
        fixed_weapon: Fixed Weapon
        clock:
          name: Ten minutes
          then: rescue-leaves
          rounds: 10
          about: One to a round. Standing orders are against waiting.
        waves:
          name: The whole valley
          about: They have come to help with the harvest.
          per_survivor: 0.6
          rounds: [2, 3, 4, 5]
        machine:
          name: The lullaby
          kills: 2d10
          penalty: 1
          tokens: 1
          about: It is on a cassette. Colin stands still for it, and others wander off to bed.
          uses: 4
    temptations:
      - lure: Go after Edith. She might listen, and he might still listen to her.
        tokens: 1
      - lure: The dog has gone back for a straggler who is not there.
        tokens: 1
    lull: Headlights, a long way off. What will you leave out of your statement?
    safe_house: The carrier. Voss has a form with a box for the number of persons left behind.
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
