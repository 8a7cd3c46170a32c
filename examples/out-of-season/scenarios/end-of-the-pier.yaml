name: End of the Pier
rescue: By pleasure boat, from the end of the pier, on the evening tide.
setting: fair
buildings: [safe-house, trawler]
broadcast: The Patience will make one more trip round the bay, and will not be coming back. No dogs.
opening: The coach has stopped in the long-stay car park. The driver has stopped too.
truth: Mr Pomfret has kept the pier's music playing, to hold the crowd there until his takings are aboard.
any_goal: Whatever they seek was handed in at Lost Property, which is on the pier.
people:
  - name: Madame Zena
    about: A stout woman of seventy in a purple headscarf and earrings. Smirking.
    wants: An arm to lean on, as far as the boat.
    offers: The way through the ghost train.
    secret: She foresees things with a police radio.
  - name: Mr Pomfret
    about: A thin, worried man with a pencil moustache, in a striped suit and a bow tie.
    wants: Eleven sacks of pennies carried aboard.
    offers: The key to the turnstiles.
    secret: He can stop the music whenever he likes.
missions:
  - name: The Promenade
    goal: Reach the funfair before the tide covers the road.
    read_aloud: Every deckchair on the front is taken. Far out on the pier, an organ is playing.
    meets: [Madame Zena]
    weather: fog
    time: day
    safe_house: Madame Zena's booth, which has steel shutters. She saw this coming.
    fights:
      - {name: Long stay, setting: car-park, scene: Nine coaches have their doors shut and their windows steamed up., specials: [Hunter]}
      - name: The deckchairs
        setting: harbour
        scene: Two hundred sunbathers turn their heads.
        dressed_as: [hawaiian, vest, lifeguard]
        share: 2
        specials: [Barker, Boomer]
        hazard: {name: The tide, range: far, from_round: 2}
    temptations:
      - {lure: The lifeguards' tower has a locked red box., finds: [Pain Pills]}
  - name: The Funfair
    goal: Cross the fair to the pier gates.
    read_aloud: The rides are all running. Some of the riders have been on since Tuesday.
    meets: [Mr Pomfret]
    safe_house: The cash office, knee-deep in pennies.
    fights:
      - name: The dodgems
        scene: The floor is live, and crowded.
        specials: [Barker]
        machine: {name: The master switch, range: near, uses: 1, tokens: 2}
      - {name: The ghost train, setting: tunnel, scene: Most of the skeletons are plastic., dressed_as: [clown], specials: [Witch, Smoker]}
    temptations:
      - {lure: Win the big teddy. It only takes three shots., tokens: 1}
    handouts:
      - {name: Trips round the bay, when: Pomfret sells one to each Survivor., style: ticket, stamp: One way, text: Admit one. Valid on the evening tide. No refunds.}
  - name: The Pier
    goal: Get the gangway down and board the Patience.
    read_aloud: A quarter of a mile of planks, and at the end of it one small green light.
    setting: harbour
    time: night
    safe_house: The Patience's saloon. The bar is shut.
    what_if: [{ask: "What if they stop the music?", answer: "The ballroom empties towards them. Move its tokens to the last Fight."}]
    fights:
      - {name: The ballroom, setting: hall, scene: The tea dance is in its ninth day., dressed_as: [ball-gown, tuxedo], specials: [Barker, Hunter]}
      - name: The landing stage
        setting: harbour
        scene: The gangway is up, and the winch has rusted.
        share: 2
        specials: [Tank]
        task: {name: Lower the gangway, passes: 1, per_survivor: 0.5, range: close, ends_fight: true}
finale:
  dying: A span of the pier gives way. Remove a Horde token.
  rescued: The organ fades astern. Somebody comes round for the fares.
  left_behind: You wave. It is what people on piers do.
  all_dead: The resort reports its busiest winter on record.
web:
  - {name: The pier, links: [Mr Pomfret, The organ, The funfair], note: A quarter of a mile long.}
  - {name: Mr Pomfret, kind: person, links: [The organ], note: Will not leave the takings.}
  - {name: The organ, kind: condition, note: They walk towards it.}
  - {name: The funfair, links: [Madame Zena], note: Nobody switched it off.}
  - {name: Madame Zena, kind: person, note: Right too often.}
