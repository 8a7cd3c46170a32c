id: station
name: The School Run
rescue: By train, from Larkfield station, next to the primary school.
broadcast: >-
  One train will pass through Larkfield at 4.16 this afternoon. It will stop if the signal
  is red. Passengers are reminded that it will not stop twice.
opening: >-
  A bright morning in a show home on the Larkfield estate. The fruit is plastic and the taps
  are not connected. Across the lawns, on time, a school bell rings.
buildings: [safe-house, school, station, train]
missions:
  - name: Neighbourhood Watch
    goal: Get the signal box key from number 12, Laburnum Close.
    route: >-
      Sprinklers tick over tidy lawns. Gordon Pym of the Residents’ Association has barricaded
      the Close, and would like to know whom you are visiting.
    fights:
      - name: The birthday party
        scene: Balloons on the gate. The bouncy castle is still up, and still bouncing.
        share: 1
        specials: [Boomer]
        machine:
          name: The bouncy castle
          about: Pull the plug. It takes a while to stop moving.
          tokens: 2
      - name: Back gardens
        scene: Nine fences, each a little higher. Something is keeping pace along the roofs.
        share: 1
        specials: [Hunter]
      - name: Number 12
        scene: The signalman is home, with all his relations. Gordon has locked the gate behind you.
        share: 5
        specials: [Smoker]
        task:
          name: Find the key
          about: It is in a drawer with sixty others.
          per_survivor: 0.5
          ends_fight: true
    temptations:
      - lure: Gordon’s garage holds everything he ever borrowed, each thing labelled.
        finds: [Chainsaw]
      - lure: An ice-cream van, fuelled and stocked. The chimes cannot be switched off.
        tokens: 1
        finds: [Molotov]
    lull: This house is very like one you lived in. Which room do you stay out of?
    safe_house: The Scout hut. A walkie-talkie asks, in a child’s voice, whether you are grown-ups.
  - name: Assembly
    goal: Cross the school to the station footbridge, with or without Class 4.
    route: >-
      Eleven children have held the library for nine days under Priya, aged ten. They ring the
      bell to move the Infected from room to room. They will not go without Miss Hale.
    fights:
      - name: Home time
        scene: The parents have been waiting at the gate since Tuesday week.
        share: 2
        machine:
          name: The bell
          about: Priya will ring it if you can attract her attention.
          uses: 2
      - name: The music room
        scene: Miss Hale is crying at the piano. The floor is covered in tambourines.
        share: 2
        specials: [Witch]
      - name: The gym
        scene: The ropes are swinging. There is one more rope than there used to be.
        share: 1
        specials: [Smoker]
        protect:
          name: Class 4
          about: In pairs, holding hands, with their eyes shut.
          health: 3
    temptations:
      - lure: Priya will accept a note from Miss Hale. The handwriting is in the staff room.
        finds: [Pain Pills]
      - lure: The confiscation cupboard has not been emptied since 1994.
        finds: [Pipe Bomb]
    lull: The smallest child asks what you did to still be alive. What do you tell her?
    safe_house: The caretaker’s store. Priya takes the register, and has added your names in pencil.
  - name: The 4.16
    goal: Set the signal to red and get everybody aboard.
    route: >-
      The box is at the far end of the platform from where the train will stop. The lever has
      to be held. Gordon has arrived with four suitcases and a reservation.
    fights:
      - name: The footbridge
        scene: Caged in, two abreast, with commuters coming up both stairs.
        share: 2
        specials: [Hunter]
        hazard:
          name: The far stairs
          about: There is no backing away. That is where the rest of them are.
          range: far
      - name: Platform two
        scene: The crossing bells start. What used to be the PE teacher comes through the kiosk.
        share: 3
        specials: [Tank, Smoker]
        clock:
          name: The 4.16
          about: It is, for once, on time.
          rounds: 5
          then: rescue-leaves
        task:
          name: The lever
          about: Haul it to red, and hold it until Ines believes it.
          ends_fight: true
          per_survivor: 0.84
    temptations:
      - lure: Rig the lever so that nobody need stay. It is noisy work and may not hold.
        tokens: 1
      - lure: A soldier’s kitbag lies between the rails, which have started to hum.
        finds: [Assault Rifle]
    lull: It is ten past four and quite peaceful. Who volunteers for the lever?
    safe_house: The guard’s van. Ines does not ask for tickets. Somebody should count the children.
web:
  - {name: Larkfield station, kind: place, links: [The signal box, Ines, The school, Laburnum Close], note: "Two platforms, with hanging baskets."}
  - {name: The signal box, kind: place, links: [The lever], note: "Two hundred yards from the nearest door of the train."}
  - {name: The lever, kind: condition, note: "Springs back to green when it is let go."}
  - {name: Ines, kind: person, links: [The last carriage], note: "Driver. Wants to obey one more signal."}
  - {name: The last carriage, kind: place, note: "Blinds down, chained shut, rocking slightly."}
  - {name: The school, kind: place, links: [Priya, The bell, Miss Hale], note: "Finger paintings of the last nine days."}
  - {name: Priya, kind: person, links: [Miss Hale, Class 4], note: "Ten. Wants somebody else to be in charge."}
  - {name: Class 4, kind: person, note: "Eleven on the register. Twelve answer."}
  - {name: Miss Hale, kind: person, note: "Locked herself in when she felt it starting."}
  - {name: The bell, kind: condition, note: "When it rings, the Infected change rooms."}
  - {name: Laburnum Close, kind: place, links: [Gordon Pym, Lovely weather], note: "Best Kept Street, three years running."}
  - {name: Gordon Pym, kind: person, note: "Wants the minutes to show that he had no choice."}
  - {name: Lovely weather, kind: condition, note: "You can be seen for half a mile."}
