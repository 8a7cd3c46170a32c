id: airport
name: Final Call
rescue: By aeroplane, from Hangar 4 at the city airport.
difficulty: tough
hours: 3.5
broadcast: >-
  A mail aeroplane will leave from Hangar 4 when it has been fuelled. Allow three hours to
  pass through the terminal. Unattended passengers may be destroyed.
opening: >-
  Room 416 of the airport hotel, with triple glazing. An airliner that has circled since
  yesterday comes down beyond the car park without a sound. Your wake-up call rings.
buildings: [safe-house, hangar, shuttle, aeroplane]
truth: >-
  Flight 88 brought the Infection, in a laboratory cat, and Captain Osei landed it against orders.
  The cat is in the silver case. It is perfectly well, which makes it both the cause and the cure.
  Ms Lisle owns the laboratory. She is in the control tower, bitten, and is not coming.
any_goal: >-
  A person they seek was on Flight 88, and Lisle knows the seat. A thing is going round the belts,
  or is in Brandt’s bin. Whatever they want to take with them weighs as much as a person.
missions:
  - name: Long Stay
    goal: Get from the hotel to the terminal by way of the car park.
    route: >-
      Six storeys of cars, every one alarmed. Lenny still drives the courtesy bus round its
      loop with the doors shut. He is afraid of what will happen if he is early.
    read_aloud: >-
      The lift plays a tune about the seaside. Outside, a small bus goes by with its doors shut and
      three hundred people running after it. It will be back in eleven minutes.
    truth: >-
      Lenny’s following is most of the airport’s Infected. While he drives, the terminal is merely
      dreadful. He has fuel until about the finale.
    meets: [Lenny, Ms Lisle]
    directions: Leave the hotel by the car park. The first fifteen minutes are free.
    shelter: Left Luggage
    setting: car-park
    time: day
    buildings: [shuttle, safe-house]
    fights:
      - name: The conference suite
        scene: Four hundred dentists, with name badges. You will know whom you are shooting.
        truth: They were at the keynote, and the doors open inwards. They have excellent teeth.
        dressed_as: [suit, lab-coat, office]
        share: 1
        setting: hall
        specials: [Boomer, Smoker]
      - name: Level five
        scene: One alarm sets off the next. Something is coming up the ramp, moving cars aside.
        truth: It was the parking attendant, and goes for any car that is over the line.
        dressed_as: [hawaiian, hi-vis, suit]
        share: 4
        setting: car-park
        specials: [Tank, Boomer, Hunter, Boomer]
        clock:
          name: The lift
          object: lift
          about: It is on level one, and stopping at all floors.
          rounds: 3
          then: way-opens
    temptations:
      - lure: Flag down Lenny. He stops only at stops, and his following is considerable.
        tokens: 1
        finds: [First Aid Kit]
      - lure: A diplomatic limousine, heavily alarmed, with a case chained to its passenger.
        tokens: 2
        finds: [Dual Pistols]
    lull: The board still lists destinations. Where were you always going to go?
    safe_house: Left Luggage. One of the lockers is ringing, and the caller knows your names.
    what_if:
      - ask: What if they go straight to the hangar?
        answer: >-
          The fence is electric, and the aeroplane has no pilot. The nearest telephone rings, and
          Lisle explains both.
      - ask: What if they take a car?
        answer: >-
          The barrier wants nine days’ parking. Ramming it is blatantly Dangerous, and delivers them
          to level five.
    hooks:
      - survivor: Francis
        chance: The stash is in a van on level six, nine days over its ticket, and clamped.
      - survivor: Bill
        chance: >-
          Dutch runs at the front of Lenny’s following. You will get one clear look every eleven
          minutes.
    handouts:
      - name: While you were out
        when: It is pushed under the door of room 416, just after the wake-up call.
        style: note
        issuer: Reception
        text: |-
          A Ms Lisle rang, eleven times.
          She has an aeroplane and you have legs, and she proposes a merger.
          Collect one pilot (lounge) and one case (silver). Do not shake either.
          Answer any telephone.
        scrawl: Checkout is at ten. I am so hungry. Night porter
  - name: Nothing to Declare
    goal: Pass through Security and find the pilot.
    route: >-
      Officer Brandt has the shutter controls, and will raise them when all weapons are in the
      trays. Captain Osei is in the first-class lounge, where the drinks are complimentary.
    read_aloud: >-
      The terminal is bright and cool. Every flight is delayed. At the far end, behind a steel
      shutter, one officer in clean gloves beckons you forward to the line.
    truth: >-
      Brandt gives the weapons back on the other side. She has kept the Infection out of Departures,
      single-handed, by following the procedure.
    meets: [Officer Brandt, Captain Osei]
    directions: Pass through Security and find a pilot. Liquids must stay inside you.
    shelter: The first-class lounge
    time: day
    buildings: [safe-house]
    fights:
      - name: Check-in
        scene: The crowd follows the tape barriers, back and forth, until it occurs to one not to.
        truth: They keep to the tape until they see somebody duck under it.
        dressed_as: [hawaiian, tracksuit, sari, suit]
        share: 1
        setting: mall
        specials: [Smoker, Hunter]
        machine:
          name: The announcements
          object: console
          object_name: The desk
          about: Name another gate, and some of them will go to it.
          range: near
          uses: 2
      - name: The scanner
        scene: A stewardess weeps just beyond the arch. You are carrying a great deal of metal.
        truth: She was on Flight 88, and opened the case to give it some water.
        dressed_as: [police, suit, dress]
        share: 3
        setting: mall
        specials: [Witch, Boomer, Hunter, Boomer]
      - name: Duty Free
        scene: Mirrors, perfume and broken glass. Nobody can smell the bile coming.
        truth: There are a third as many as there seem to be. The rest are mirrors.
        dressed_as: [office, dress, hawaiian]
        share: 1
        setting: mall
        specials: [Boomer, Smoker]
    temptations:
      - lure: Brandt’s bin of confiscated articles is behind her, and she does not blink.
        tokens: 1
        finds: [Big Pistol]
      - lure: Two litres a passenger, at sixty per cent, and a rack of silk scarves.
        finds: [Molotov]
    lull: Brandt asks whether you are carrying anything for somebody else. Are you?
    safe_house: The lounge. Osei can fly drunk or in four hours. He leaves the choice to you.
    what_if:
      - ask: What if they keep their guns?
        answer: >-
          The arch will sing, beside the stewardess. Or they can relieve Brandt, with any uniform
          and a straight face: a Dangerous NFA test.
      - ask: What if one of them can fly?
        answer: Splendid. Osei has the keys, and comes along to criticise.
    hooks:
      - survivor: Louis
        chance: >-
          The announcement desk is patched to the tower’s transmitter. Whatever gate you name,
          everything will go there.
      - survivor: Tariq
        chance: >-
          Brandt will sign for anything that she confiscates. She has to open it first. It is cat
          food.
    handouts:
      - name: Boarding pass
        when: The check-in machine issues it, after asking whether they packed their own bags.
        style: ticket
        issuer: Night Mail. This is not a passenger service
        rows:
          - Gate | Boards | Seat | Class
          - Hangar 4 | When fuelled | Sack 9 | Second
        text: The pump takes eight minutes. Passengers are responsible for their own pilot.
        stamp: Standby
  - name: Baggage Reclaim
    goal: Ride the belts down to the apron, with the pilot in one piece.
    route: >-
      Eleven miles of conveyor in the dark. The caller, Ms Lisle, wants a silver case from
      Flight 88 and says that the aeroplane is hers. The case is cold, and has air holes.
    read_aloud: >-
      You go through the rubber curtain on your hands and knees. It is dark, and everything is
      moving. Somewhere ahead, among ten thousand suitcases, one is complaining.
    truth: >-
      The case is in the hold of Flight 88. With its cooling plant it weighs eleven stone. The cat
      weighs nine pounds.
    meets: [Ms Lisle, Captain Osei]
    directions: Follow your baggage down to the apron. Do not sit on the belt for pleasure.
    shelter: The fire station
    time: night
    buildings: [safe-house]
    fights:
      - name: The sorter
        scene: The belts divide without warning. Some of the luggage is running.
        truth: The handlers still throw whatever they catch. Every belt ends at Flight 88.
        dressed_as: [hi-vis, mechanic]
        share: 1
        setting: factory
        specials: [Hunter, Boomer]
        protect:
          name: The captain’s coffee
          object: urn
          about: Four pints of it. He has been promised that it will help.
          health: 2
      - name: Flight 88
        scene: The first to land, and never unloaded. The seat-belt sign goes off.
        truth: Osei will not look at it. He left by the cockpit window, and locked them in.
        dressed_as: [hawaiian, suit, pilot, dress]
        share: 3
        setting: airfield
        specials: [Witch, Boomer, Hunter, Smoker, Boomer]
    temptations:
      - lure: Fetch the case. Better still, open it.
        tokens: 2
        finds: [Pain Pills]
      - lure: The sky marshal is in row 31, by the window, past two other passengers.
        tokens: 1
        finds: [Assault Rifle]
    lull: Your own old suitcase goes by, or its twin. What would be in it?
    safe_house: The fire station. Across the runway, Hangar 4 has its lights on.
    what_if:
      - ask: What if they open the case?
        answer: >-
          A grey cat gets out, washes, and chooses somebody. It can do the immune no harm. The
          mainland is another matter.
      - ask: What if they leave it?
        answer: >-
          Lisle threatens to turn off the runway lights. When the time comes, she leaves them on.
    hooks:
      - survivor: Zoey
        chance: Seat 2A filmed the whole flight. The phone is in his hand, and unlocks with his face.
      - survivor: Odette
        chance: >-
          The import licence is taped to the case, in your son’s writing. Without it, no doctor will
          know what the cat is.
    handouts:
      - name: Priority baggage
        when: It is tied to the silver case, or comes down the belt alone if they leave it.
        style: tag
        issuer: Lisle Biologics. Flight 88
        rows:
          - Contents | Gross | Net
          - Sample 416 | 70 kg | 4 kg
        text: Keep cold. Keep upright. Keep shut, whatever it tells you. If found, it is not ours.
        scrawl: Answers to Biscuit.
        stamp: Live
  - name: Doors to Manual
    goal: Fuel the aeroplane and clear the runway.
    route: >-
      The pump takes eight minutes and can be heard in town. With Lisle’s case aboard, the
      aeroplane is overweight by about one person.
    read_aloud: >-
      The runway lights come on, two by two, all the way to the sea. At the near end stands a very
      small aeroplane. In the tower, somebody raises a hand.
    truth: >-
      The cat without its case weighs nothing to speak of. Leaving the mail also works. Nobody need
      stay, but let them find that out.
    meets: [Ms Lisle, Lenny]
    directions: Fuel the aeroplane and clear the runway. Note your nearest exit.
    time: night
    buildings: [hangar, aeroplane]
    fights:
      - name: The apron
        scene: Half a mile of open concrete. The ground crew wave you in with both arms.
        truth: There is no cover, but a baggage train has its key in, and counts as machinery.
        dressed_as: [hi-vis, hi-vis, firefighter]
        share: 1
        setting: airfield
        specials: [Smoker, Hunter]
        waves:
          name: The town
          object: fence
          object_name: The fence
          about: It has heard the pump.
          per_survivor: 0.34
          rounds: [2, 3]
      - name: The pump
        scene: Somebody is weeping under the wing. The crash tender’s cannon is parked within reach.
        truth: She is the stewardess who begged him not to land. The cannon is the Fixed Weapon.
        dressed_as: [mechanic, firefighter, hawaiian, pilot]
        share: 3
        setting: airfield
        specials: [Witch, Boomer, Smoker, Boomer, Hunter]
        fixed_weapon: Fixed Weapon
        clock:
          name: Eight minutes
          object: aeroplane
          rounds: 8
          then: rescue-leaves
          about: One to a round. Then the pump seizes, and the mail is late for good.
        task:
          name: Hold the hose on
          object: pump
          object_name: The pump
          about: The coupling is for a different aeroplane.
          hold_until: 4
          ends_fight: true
          per_survivor: 0.84
        protect:
          name: Captain Osei
          object: Captain Osei
          about: He insists on walking round the aircraft first.
          vital: true
          health: 6
    temptations:
      - lure: Lenny will lead off one wave, if somebody rides a lap with him to ring the bell.
        tokens: 1
      - lure: Unload the mail, and the fuelling takes one pass fewer. The top letter is for one of you.
        tokens: 1
    lull: The engines catch. Is there anything on board that should not reach the mainland?
    safe_house: Nine thousand feet. Osei thanks you for choosing to fly with him today.
    what_if:
      - ask: What if they go back for Lisle?
        answer: The tower is locked from inside. She thanks them, for the first time, and rings off.
    hooks:
      - survivor: Marisol
        chance: One of the ground crew stops when the cat looks at him. He would go in a mail sack.
      - survivor: Hana
        chance: The fuel farm would take the runway with it. Lenny’s route goes past.
finale:
  cruising: >-
    The bus coughs and rolls to a halt beside the wing. Lenny opens the doors, as it is a stop. His
    following arrives. Add two free Horde tokens.
  dying: >-
    Lisle announces a gate change, in what is left of her voice. Remove a Horde token, which goes to
    Gate 40. Add a round to the clock.
  rescued: >-
    The wheels leave the ground with a yard to spare. Below, the runway lights go out, two by two.
    The seat-belt sign goes off, and for a moment nobody can bear to move.
  left_behind: >-
    The propellers stop. Across the airfield, every telephone rings once. On the board, one after
    another, the flights change from DELAYED to CANCELLED.
  all_dead: You are paged for some days. Then your luggage is destroyed.
people:
  - name: Lenny
    role: Courtesy bus driver
    about: A thin man of fifty in a red jacket and a cap. Never takes his eyes off the road.
    quote: Hold tight, please. Please.
    wants: To be told that he can stop.
    offers: A lift, between stops.
    secret: He saw the crowd in his mirror on the first day, and has been leading it away on purpose.
    look: {skin: olive, expression: afraid}
  - name: Ms Lisle
    role: A voice on every telephone
    about: >-
      A tall woman of fifty with a white bob and a black suit. Her card is from the annual report.
    quote: I shall hold.
    wants: Her property.
    offers: An aeroplane.
    secret: >-
      She is turning, and her calls get shorter. She does not care about the cure. It is her cat.
    look: {skin: pale, expression: smug, wear: clean}
  - name: Officer Brandt
    role: Airport security
    about: A broad woman of forty in police uniform, with a blonde bun. Does not blink.
    quote: Is this your chainsaw?
    wants: To be relieved by a proper authority.
    offers: The shutter, and the bin.
    secret: She waved the silver case through, because it had the right form.
    look: {skin: fair, expression: stern, wear: clean}
  - name: Captain Osei
    role: Pilot
    about: >-
      A tall pilot of fifty-five with a grey beard. Has a beautiful, reassuring voice, and cannot
      stand.
    quote: We are expecting a few bumps.
    wants: Nobody to ask what he last flew.
    offers: To fly anything.
    secret: He was told to ditch Flight 88 in the sea, and landed it.
    look: {features: masculine, skin: deep, expression: dazed}
extras:
  - name: Arrivals
    scene: A row of drivers, holding up cards. One of the names is yours.
    finds: [Big Pistol]
  - name: The travelator
    scene: They are coming the wrong way along it, and have been for days. It stops.
    finds: [Pain Pills]
  - name: The hen party
    scene: Pink sashes, and a head start at the bar. It is hard to be sure that they are Infected.
    finds: [Molotov]
  - name: The quiet room
    scene: All faiths are represented.
    finds: [First Aid Kit]
web:
  - {name: Hangar 4, kind: place, links: [Captain Osei, Ms Lisle, The terminal, Long Stay, Overweight], note: "One mail plane with dry tanks."}
  - {name: Captain Osei, kind: person, links: [Flight 88], note: "Wants nobody to ask what he last flew."}
  - {name: Ms Lisle, kind: person, links: [The silver case], note: "A voice on every phone. Wants her property."}
  - {name: The silver case, kind: condition, links: [Flight 88], note: "The cause, the cure, or somebody’s cat."}
  - {name: Flight 88, kind: place, note: "Landed a day before the first reported case."}
  - {name: The terminal, kind: place, links: [Officer Brandt, Announcements], note: "Everything automatic still works."}
  - {name: Officer Brandt, kind: person, note: "Wants to be relieved by a proper authority."}
  - {name: Announcements, kind: condition, note: "They draw the Horde to whichever gate is named."}
  - {name: Long Stay, kind: place, links: [Lenny, Car alarms], note: "The first fifteen minutes are free."}
  - {name: Lenny, kind: person, note: "On lap 900. Wants to be told he can stop."}
  - {name: Car alarms, kind: condition, note: "Lean on nothing."}
  - {name: Overweight, kind: condition, note: "Something or somebody stays behind."}
