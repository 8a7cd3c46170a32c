id: trawler
name: Leave No Trace
rescue: By trawler, from the boathouse at the edge of Grey Sound National Park.
difficulty: tough
hours: 3
broadcast: >-
  The fishing vessel Patience will lie off Grey Sound until the tide turns. Show a light
  from the boathouse. Visitors are asked not to feed anything.
opening: >-
  First light at the park gate, in thick fog. The sign gives today’s fire risk as low. Eight
  thousand people came here to get away from it all, and one of them brought it along.
setting: country
buildings: [safe-house, boathouse, crate, trawler]
truth: >-
  The Infected are walking to the sea because Aksel sounds his horn each night for his wife. She is
  the Witch in the boathouse. His hold is full of live children from the sailing school, whom the
  navy would turn back. The tide table is a year old, so everybody is an hour late.
any_goal: >-
  A person they seek wears one of Tull’s collars, and she can say exactly where. A thing was left at
  pitch 416. A deed needs the lookout’s mast or the jetty, and time that the tide will not allow.
missions:
  - name: Pitch 416
    goal: Cross the campsite and climb to the fire lookout.
    route: >-
      Acres of tents, zipped shut, and guy ropes everywhere. Ranger Tull talks you in by radio.
      She has tagged the worst of the Infected, and refers to them by name.
    read_aloud: >-
      The fog smells of cold barbecues. Tents stand in rows as far as you can see, which is three
      tents. A radio on the gatepost whispers, “Don’t move. Oh, how lovely. There’s a pair of them.”
    truth: >-
      Tull’s route is not the safest. It is the one that takes them past the specimens that she
      cannot see from the tower.
    meets: [Ranger Tull, Gerald]
    directions: Cross the campsite and climb to the lookout. No noise after ten.
    shelter: The fire lookout
    time: dawn
    weather: fog
    buildings: [safe-house]
    fights:
      - name: The quiet field
        scene: Somebody’s travel alarm goes off. All round you, the tents sit up.
        truth: They cannot work the zips, and come on regardless, tent and all.
        dressed_as: [pyjamas, parka, t-shirt]
        share: 1
        setting: forest
        specials: [Boomer, Hunter]
        hazard:
          name: Guy ropes
          object: tent
          about: At shin height, in fog.
          range: close
          hits: 0
          penalty: 1
      - name: The shower block
        scene: There is crying in the end cubicle. The gate key is on the soap dish.
        truth: The key opens the trail gate. Creep past her, or win, and it is theirs.
        dressed_as: [dressing-gown, lifeguard, vest]
        share: 3
        setting: forest
        specials: [Witch, Boomer, Hunter, Smoker]
      - name: The nature trail
        scene: Tull’s receiver beeps faster. That will be Gerald, she says. Do look up.
        truth: Gerald beeps just before he leaps. He is doing his old patrol.
        dressed_as: [raincoat, parka, sports]
        share: 4
        setting: forest
        specials: [Hunter, Smoker]
        clock:
          name: The ladder
          object: ladder
          about: Tull will let it down when she has finished her notes.
          rounds: 2
          then: way-opens
    temptations:
      - lure: A survivalist’s camper, well stocked and thoroughly booby-trapped.
        finds: [Assault Rifle]
      - lure: Tull will open her medicine chest if you go back for her spare collars, before the trail.
        tokens: 2
        finds: [First Aid Kit]
    lull: A deer looks at you, quite unafraid. What was your last good holiday?
    safe_house: The lookout, above the fog. On Tull’s map, every tag is moving towards the shore.
    what_if:
      - ask: What if they go round the campsite?
        answer: >-
          The woods are the overflow campsite. Run the same Fights with hammocks, and gain a token
          for the detour.
      - ask: What if they kill Gerald?
        answer: >-
          Tull notes the time. She still lets down the ladder, and is very polite, and the medicine
          chest has gone missing.
    hooks:
      - survivor: Bill
        chance: >-
          Collar seven is called Dutch. Tull can lead you to him, and would rather you only looked.
      - survivor: Louis
        chance: >-
          The lookout’s mast reaches the whole coast. Tull would lose every collar while you talked.
      - survivor: Zoey
        chance: >-
          The first case camped at pitch 416, with a cool box from work. A trail camera saw him open
          it.
    handouts:
      - name: Species list
        when: It is in the leaflet holder at the gate, freshly amended.
        style: chart
        issuer: Grey Sound National Park. Tick what you see
        rows:
          - Name | Call | Habitat | Advice
          - Gerald | Shriek | Canopy | Keep together
          - Big Susan | Gurgle | Bins | Admire from afar
          - The Angler | Cough | Gorge | Mind your neck
          - Unnamed | Sobbing | Showers | Lights off
        scrawl: All heading for the shore, nightly, at ten. Why ten?
  - name: Scenic Route
    goal: Get over the gorge and fetch diesel from the sawmill.
    route: >-
      The skipper has named his fare, which is one drum of diesel. Anybody can roll it, badly. A
      company away day has held the mill since Monday and has elected a leadership team.
    read_aloud: >-
      The path ends at a gorge full of cloud. Beyond it a saw is running. Somebody over there is
      leading a chant, and about four people are joining in.
    truth: >-
      The team was thirty on Monday. Each morning Bryce holds a review, and the lowest scorer goes
      outside. Wren has come last three times, and keeps surviving.
    meets: [Bryce, Wren]
    directions: Cross the gorge to the sawmill. The view is best enjoyed while moving.
    shelter: The visitor centre
    setting: factory
    time: day
    buildings: [safe-house, crate]
    fights:
      - name: The rope bridge
        scene: Maximum six persons. Something on the far cliff is fishing.
        truth: The Angler sits above the far post. It takes whoever is last.
        dressed_as: [parka, raincoat, hoodie]
        share: 1
        setting: forest
        specials: [Smoker, Hunter]
        task:
          name: Get across
          object: bridge
          object_name: The bridge
          about: One plank in three is for display only.
          hold_until: 2
          passes: 1
          per_survivor: 0.5
          ends_fight: true
      - name: The log yard
        scene: The stacks shift. Bryce calls this an opportunity and shuts the office door.
        truth: These are the rest of the team, in matching lanyards. The large one was Accounts.
        dressed_as: [office, office, hi-vis]
        share: 3
        setting: factory
        specials: [Tank, Boomer, Hunter, Smoker]
        machine:
          name: The log stack
          object: logs
          about: One wedge holds back forty tons of sustainable timber.
          range: near
          kills: 2d10
    temptations:
      - lure: Bryce has put the intern outside as a lookout, on a rope. She has the pump key.
        tokens: 2
        finds: [Pain Pills]
      - lure: The saw shop is full of useful things, all hung from one shelf.
        finds: [Chainsaw]
    lull: The drum is heavy. Who has not taken a turn, and who says so?
    safe_house: The visitor centre, among stuffed bears. The tide table is last year’s.
    what_if:
      - ask: What if they come without diesel?
        answer: >-
          The Patience would stop a mile out. Let Wren point this out. Going back for it gives you a token.
      - ask: What if they cut the bridge?
        answer: >-
          From the far side, it is an excellent idea. From this side, it is a climb: a Dangerous NFA
          test each.
    hooks:
      - survivor: Francis
        chance: The stash is in a drum marked DIESEL. You can carry one drum.
      - survivor: Odette
        chance: Bryce’s firm printed the order. The proof is on the back of his flip chart.
      - survivor: Tariq
        chance: >-
          It is addressed to Bryce, who will not sign anything without Legal. Legal is in the log
          yard.
    handouts:
      - name: Tides at Grey Sound
        when: It is pinned up in the visitor centre. Say nothing about the date.
        issuer: Issued for last year
        text: >-
          Vessels can reach the jetty only at slack water. Do not walk on the mud, or on anything in
          it that looks like a post.
        rows:
          - Low | Slack | Too late
          - 16:16 | 22:00 | 22:20
        scrawl: Gone to light the lamp. Sound the horn at ten and I will come. M.
  - name: Slack Water
    goal: Show a light from the boathouse and get the drum down the jetty.
    route: >-
      The tide has already turned. Aksel will come in once, stern first, sounding his horn. He
      asks whether you have seen a woman in a red oilskin.
    read_aloud: >-
      The trees stop. There is half a mile of shining mud, a shed on legs, and one lamp, unlit. Out
      in the fog an engine is ticking over.
    truth: Maren was bitten on the mud. She put out the lamp so that he would not come in for her.
    meets: [Aksel, Maren]
    directions: Show a light from the boathouse, and walk to the end of the jetty.
    weather: fog
    buildings: [boathouse, crate, trawler]
    fights:
      - name: The mudflats
        scene: What you took for mooring posts are pulling their feet free.
        truth: They walked out to the horn on other nights, and stuck.
        dressed_as: [wetsuit, sailor, raincoat]
        share: 1
        setting: harbour
        specials: [Smoker, Boomer]
        clock:
          name: The tide
          object: water
          about: It comes in faster than a person can wade.
          then: all-are-hit
          rounds: 2
      - name: The boathouse
        scene: She sits under the only lamp, crying, in a red oilskin.
        truth: It is Maren, holding out her ring. Creep past her, or win, and the lamp is lit.
        dressed_as: [sailor, jumper, lifeguard]
        share: 5
        setting: harbour
        specials: [Witch, Boomer, Hunter, Smoker]
      - name: The jetty
        scene: The horn sounds and the forest empties. The old harpoon gun still swivels.
        truth: >-
          The harpoon is the Fixed Weapon. Tell Aksel the truth, for a go, and the horn stops: remove
          a Horde token.
        dressed_as: [parka, pyjamas, raincoat, office]
        share: 3
        setting: harbour
        specials: [Boomer, Hunter, Smoker]
        fixed_weapon: Fixed Weapon
        clock:
          name: One pass
          object: trawler
          about: Aksel comes in stern first, and does not tie up.
          then: rescue-leaves
          rounds: 4
        task:
          name: Roll the drum
          object: drums
          object_name: The diesel
          about: Ninety yards. No diesel, no passage.
          hold_until: 3
          ends_fight: true
          per_survivor: 0.84
        hazard:
          name: Rotten planks
          object: planks
          about: They will take your weight once.
          range: far
          penalty: 1
          from_round: 2
    temptations:
      - lure: Ease the ring from her finger, without waking her. Aksel will wait one more round for it.
        tokens: 2
      - lure: The lifeboat locker is out on the mud, and the water is coming back.
        finds: [First Aid Kit, Pain Pills]
    lull: Aksel asks again, over the radio. Who answers, and is it the truth?
    safe_house: The deck of the Patience. There is tea. You are asked to stay out of the hold.
    what_if:
      - ask: What if they show some other light?
        answer: A torch will do, from the boathouse roof. They must still pass her to reach the jetty.
    hooks:
      - survivor: Marisol
        chance: Maren still turns her ring. Aksel has a net, a fish locker and no objection.
      - survivor: Hana
        chance: The jetty would go up with a gallon from the drum. Tull said that she might follow.
    handouts:
      - name: Deck cargo
        when: It is tied to the lifeboat locker, or blows across the mud to them.
        style: tag
        issuer: Fishing vessel Patience, declared to the navy
        rows:
          - Hold | Contents
          - Fore | Herring, 19
          - Stores | Milk, plasters, one bear
        text: Do not inspect. Herring are easily frightened.
        stamp: Perishable
finale:
  cruising: >-
    Aksel leaves the wheel and climbs on to the jetty, to look for her himself. Somebody must bring
    him back. Add two free Horde tokens.
  dying: >-
    Tull sets off the fire siren, miles away, and spoils nine days of data. Remove a Horde token,
    and add a round to the clock.
  rescued: >-
    The shore goes out like a slate being wiped. At ten, Aksel reaches for the horn, and puts his
    hand in his pocket. Under your feet, somebody small asks if it is all right to talk now.
  left_behind: >-
    The engine fades. The water comes up through the planks, quite gently. Tull’s voice says that
    she has room in the tower, and some spare collars.
  all_dead: Tull gives you all names. They are rather good ones.
people:
  - name: Ranger Tull
    role: Park ranger
    about: >-
      A wiry woman of fifty-five, with a grey ponytail, a khaki shirt and a brimmed hat. Always
      whispers.
    quote: They are more afraid of you than… no. No, they aren’t.
    wants: Her field notes to get out.
    offers: A ladder and a medicine chest.
    secret: She sent Gerald down to collar the first one. She will not leave while he is out there.
    look: {skin: tan, expression: serene}
  - name: Gerald
    role: Collar one
    about: A lean young man in a green hoodie. In a Fight, he is the Hunter.
    quote: Beep.
    wants: To be above you.
    offers: Fair warning, while the battery lasts.
    secret: He was her deputy. He leaves things at the foot of her ladder.
    drawn_as: infected
    look: {accessories: [necklace]}
  - name: Bryce
    role: Head of Sales
    about: >-
      An athletic man of forty with slicked hair, a blue shirt and a lanyard. Uses your name a lot.
    quote: I am hearing a lot of problems.
    wants: To be seen to lead.
    offers: Diesel, going forward.
    secret: He lost the election. He was also the one who counted the votes.
    look: {skin: fair, expression: grinning, wear: clean}
  - name: Wren
    role: Intern
    about: >-
      A slight woman of twenty, with a pink bob and a grey hoodie. Has a rope round her waist, and
      apologises.
    quote: It is all good experience.
    wants: A place on the boat, and a reference.
    offers: The pump key.
    secret: Untied the rope days ago. It is safer out here.
    look: {features: feminine, skin: golden, expression: worried, wear: dirty}
  - name: Aksel
    role: Skipper of the Patience
    about: A heavy man of sixty, with a white beard, a navy jumper and a beanie. Leaves long gaps.
    quote: You have not seen a woman in a red oilskin?
    wants: Diesel, and news of his wife.
    offers: Passage, on deck.
    secret: Nineteen children are in the hold. He knows about Maren, and needs to be told.
    look: {skin: fair, expression: sad, wear: wet}
  - name: Maren
    role: From the wheelhouse wall
    about: A woman of sixty with long grey hair and a red raincoat. Her card shows her as she was.
    quote: I will only be ten minutes.
    wants: The boat to be safe.
    offers: A light to steer by.
    secret: She is the Witch in the boathouse. The horn makes her cry harder.
    look: {skin: pale, headwear: none, expression: smiling, wear: clean}
extras:
  - name: The bird hide
    scene: A row of backs, perfectly still. One by one, the binoculars come round.
    finds: [Pain Pills]
  - name: The stag party
    scene: They are roped together, in antlers, and have lost the groom. Most of him.
    finds: [First Aid Kit]
  - name: The picnic area
    scene: The bins are bear-proof. Something has been shut in one, and has friends.
    finds: [Chainsaw]
  - name: The search party
    scene: They advance at arm’s length, with whistles. They have found you.
    finds: [Assault Rifle]
web:
  - {name: The boathouse, kind: place, links: [Aksel, The tide, The sawmill, The campsite, Fog], note: "One lamp and ninety yards of rotten jetty."}
  - {name: Aksel, kind: person, links: [Maren, The hold], note: "Skipper. Wants diesel, and news of his wife."}
  - {name: Maren, kind: person, note: "Went ashore on Sunday to light the lamp."}
  - {name: The hold, kind: place, note: "Low in the water, for a boat with no catch."}
  - {name: The tide, kind: condition, note: "An hour earlier than anybody thinks."}
  - {name: The sawmill, kind: place, links: [Bryce, Wren], note: "Diesel, blades and a flip chart."}
  - {name: Bryce, kind: person, links: [Wren], note: "Head of Sales. Wants to be seen to lead."}
  - {name: Wren, kind: person, note: "Intern. Wants a place on the boat, and a reference."}
  - {name: The campsite, kind: place, links: [Ranger Tull], note: "Full. No noise after ten."}
  - {name: Ranger Tull, kind: person, links: [Gerald, The migration], note: "Wants her field notes to get out, if she cannot."}
  - {name: Gerald, kind: person, note: "A Hunter in a radio collar. Once her deputy."}
  - {name: The migration, kind: condition, note: "They are all walking to the sea. Why?"}
  - {name: Fog, kind: condition, note: "Everything sounds as if it were just behind you."}
