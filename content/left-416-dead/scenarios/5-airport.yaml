id: airport
name: Final Call
rescue: By aeroplane, from Hangar 4 at the city airport.
broadcast: >-
  A mail aeroplane will leave from Hangar 4 when it has been fuelled. Allow three hours to
  pass through the terminal. Unattended passengers may be destroyed.
opening: >-
  Room 416 of the airport hotel, with triple glazing. An airliner that has circled since
  yesterday comes down beyond the car park without a sound. Your wake-up call rings.
buildings: [safe-house, hangar, bus, aeroplane]
missions:
  - name: Long Stay
    goal: Get from the hotel to the terminal by way of the car park.
    route: >-
      Six storeys of cars, every one alarmed. Lenny still drives the courtesy bus round its
      loop with the doors shut. He is afraid of what will happen if he is early.
    fights:
      - name: The conference suite
        scene: Four hundred dentists, with name badges. You will know whom you are shooting.
        share: 1
        specials: [Boomer, Smoker]
      - name: Level five
        scene: One alarm sets off the next. Something is coming up the ramp, moving cars aside.
        share: 4
        specials: [Tank, Boomer, Hunter, Boomer]
        clock:
          name: The lift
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
  - name: Nothing to Declare
    goal: Pass through Security and find the pilot.
    route: >-
      Officer Brandt has the shutter controls, and will raise them when all weapons are in the
      trays. Captain Osei is in the first-class lounge, where the drinks are complimentary.
    fights:
      - name: Check-in
        scene: The crowd follows the tape barriers, back and forth, until it occurs to one not to.
        share: 1
        specials: [Smoker, Hunter]
        machine:
          name: The announcements
          about: Name another gate, and some of them will go to it.
          range: near
          uses: 2
      - name: The scanner
        scene: A stewardess weeps just beyond the arch. You are carrying a great deal of metal.
        share: 3
        specials: [Witch, Boomer, Hunter, Boomer]
      - name: Duty Free
        scene: Mirrors, perfume and broken glass. Nobody can smell the bile coming.
        share: 1
        specials: [Boomer, Smoker]
    temptations:
      - lure: Brandt’s bin of confiscated articles is behind her, and she does not blink.
        tokens: 1
        finds: [Big Pistol]
      - lure: Two litres a passenger, at sixty per cent, and a rack of silk scarves.
        finds: [Molotov]
    lull: Brandt asks whether you are carrying anything for somebody else. Are you?
    safe_house: The lounge. Osei can fly drunk or in four hours. He leaves the choice to you.
  - name: Baggage Reclaim
    goal: Ride the belts down to the apron, with the pilot in one piece.
    route: >-
      Eleven miles of conveyor in the dark. The caller, Ms Lisle, wants a silver case from
      Flight 88 and says that the aeroplane is hers. The case is cold, and has air holes.
    fights:
      - name: The sorter
        scene: The belts divide without warning. Some of the luggage is running.
        share: 1
        specials: [Hunter, Boomer]
        protect:
          name: The captain’s coffee
          about: Four pints of it. He has been promised that it will help.
          health: 2
      - name: Flight 88
        scene: The first to land, and never unloaded. The seat-belt sign goes off.
        share: 3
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
  - name: Doors to Manual
    goal: Fuel the aeroplane and clear the runway.
    route: >-
      The pump takes eight minutes and can be heard in town. With Lisle’s case aboard, the
      aeroplane is overweight by about one person.
    fights:
      - name: The apron
        scene: Half a mile of open concrete. The ground crew wave you in with both arms.
        share: 1
        specials: [Smoker, Hunter]
        waves:
          name: The town
          about: It has heard the pump.
          per_survivor: 0.34
          rounds: [2, 3]
      - name: The pump
        scene: Somebody is weeping under the wing. The crash tender’s cannon is parked within reach.
        share: 3
        specials: [Witch, Boomer, Smoker, Boomer, Hunter]
        fixed_weapon: Fixed Weapon
        clock:
          name: Eight minutes
          rounds: 8
          then: rescue-leaves
          about: One to a round. Then the pump seizes, and the mail is late for good.
        task:
          name: Hold the hose on
          about: The coupling is for a different aeroplane.
          ends_fight: true
          per_survivor: 0.7
        protect:
          name: Captain Osei
          about: He insists on walking round the aircraft first.
          vital: true
          health: 6
    temptations:
      - lure: Lenny offers to lead them off, if somebody rides along to ring the bell.
        tokens: 1
      - lure: Unload the mail to save weight. The top letter is addressed to one of you.
        tokens: 1
    lull: The engines catch. Is there anything on board that should not reach the mainland?
    safe_house: Nine thousand feet. Osei thanks you for choosing to fly with him today.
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
