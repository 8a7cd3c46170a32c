id: freeway
name: Expect Delays
rescue: By convoy, from the toll plaza on the bombed Northern Freeway.
broadcast: >-
  The last convoy leaves the Northern toll plaza at dusk, after which the road will be
  improved from the air. Keep moving. Have the exact change ready.
opening: >-
  Noon, in the back of a furniture van, in a traffic jam eleven miles long. Ash is falling.
  The sign overhead, which ought to give a speed limit, says HELLO. I CAN SEE YOU.
buildings: [safe-house, toll-booth, car, convoy]
missions:
  - name: Hard Shoulder
    goal: Walk the jam as far as the service station.
    route: >-
      Most of the drivers are still belted in, and reach out as you pass. Kit, in the traffic
      control room, warns you by the overhead signs, eighteen letters at a time.
    fights:
      - name: The coach party
        scene: Away supporters, in matching scarves. They have found the emergency exit.
        share: 1
        specials: [Boomer, Hunter]
        machine:
          name: The coach
          about: It is still in reverse.
          tokens: 2
      - name: The gantry
        scene: The sign changes to DO NOT LOOK UP, and then to SORRY. DO LOOK UP.
        share: 7
        specials: [Hunter, Smoker, Boomer]
        task:
          name: Over the gantry
          about: The sign says LADDER ON LEFT. It means its own left.
          per_survivor: 0.5
          ends_fight: true
    temptations:
      - lure: A prison van. Marlowe, inside, is polite, immune and vague about the charge.
        tokens: 2
        finds: [Auto-Shotgun]
      - lure: An ambulance hangs over the parapet by its back wheels.
        finds: [Pain Pills]
    lull: You know that car. Whose is it, and do you look inside?
    safe_house: The cold store at the services. The first bombs shake the frost from the shelves.
  - name: Diversion
    goal: The flyover is down. Find a way through the streets beneath.
    route: >-
      The Dunns have lived in their caravan on the broken edge for a week, so as not to lose
      their place. They have a winch. They would like to be towed, caravan and all.
    fights:
      - name: The forecourt
        scene: Petrol to the ankles. Consider what you are about to fire.
        share: 1
        specials: [Boomer, Smoker]
        hazard:
          name: The petrol
          about: Somebody has fired.
          range: close
          from_round: 2
      - name: The crater
        scene: The bombs were meant for one thing in particular. It is climbing out.
        share: 5
        specials: [Tank, Boomer, Hunter, Smoker, Boomer]
        clock:
          name: The winch
          about: Mr Dunn is lowering it. He will not be rushed.
          rounds: 3
          then: way-opens
    temptations:
      - lure: An army lorry lies beside a bomb, which will go off shortly after you have left.
        tokens: 2
        finds: [Assault Rifle]
      - lure: Tow the Dunns. Mrs Dunn’s mother is in the back and is not to be disturbed.
        tokens: 2
        finds: [Crowbar]
    lull: Leaflets fall, saying that the area has been evacuated. Who keeps one, and why?
    safe_house: A road gang’s cabin. The nearest sign reads I AM IN THE TUNNEL. NO PRESSURE.
  - name: Remove Sunglasses
    goal: Get through the Northern Tunnel before it is sealed.
    route: >-
      A mile of dark, with the fans stopped. Kit can open one fire door at a time, and only
      from the desk. Somebody has to be at the desk.
    fights:
      - name: The lay-by
        scene: The crying echoes, so that it might be coming from any of the cars.
        share: 5
        specials: [Witch, Boomer, Hunter, Smoker, Boomer]
      - name: The fan hall
        scene: Smoke, and coughing in the smoke. Starting the fans will clear one and call the rest.
        share: 1
        specials: [Smoker, Boomer]
        machine:
          name: The fans
          about: Kit knows the switch. It is behind you.
          range: near
          tokens: 2
    temptations:
      - lure: Climb up and get Kit. Marlowe offers to take the desk, and seems to mean it.
        tokens: 2
        finds: [Big Pistol]
      - lure: The tar boiler has a lance, a hose and most of a tank. It lights with a roar.
        tokens: 2
        finds: [Flamethrower]
    lull: The last sign before daylight has room for eighteen letters. What should it say?
    safe_house: The tunnel keeper’s lodge. Behind you, the Dunns’ horn is coming closer.
  - name: Contraflow
    goal: Go up the southbound side, against the traffic, to the toll office.
    route: >-
      Everybody whom the convoy turned away is walking back, six lanes wide. The Dunns have got
      here first, and cannot agree about who left the caravan door open.
    fights:
      - name: Oncoming traffic
        scene: They keep to their lanes. Mother sits crying on the central reservation, in her curlers.
        share: 1
        specials: [Witch, Boomer, Hunter, Smoker, Boomer]
        task:
          name: Change lanes
          about: Mirror, signal, run.
          per_survivor: 1
          ends_fight: true
    temptations:
      - lure: The tree surgeons’ van is parked on its own horn. Opening the door will not stop it.
        tokens: 2
        finds: [Chainsaw]
      - lure: Mr Dunn asks you to fetch Mother’s tablets. He thinks that they might settle her.
        tokens: 1
        finds: [Pain Pills]
    lull: One of those walking back is wearing your coat. When did you lend it?
    safe_house: The toll office, ankle-deep in coins. Outside, the lorries are starting up.
  - name: Exact Change
    goal: Raise the barrier and board the last lorry.
    route: >-
      Major Quill takes only those on her list. She will add a name for each lane you clear.
      The aircraft are running early.
    fights:
      - name: The holding pens
        scene: Everybody who was not on the list. One of them is still crying. The fence is leaning.
        share: 3
        specials: [Witch, Boomer, Hunter, Smoker]
      - name: Lane six
        scene: The convoy is rolling. A booth lands in the road ahead. The tail gun is unmanned.
        share: 5
        specials: [Tank, Boomer, Hunter, Smoker, Boomer]
        fixed_weapon: Fixed Weapon
        clock:
          name: The last lorry
          about: It is in second gear, and looking for third.
          then: rescue-leaves
          rounds: 4
        task:
          name: Raise the barrier
          about: It wants the exact change, one coin at a time.
          ends_fight: true
          passes: 2
          per_survivor: 0.8
        hazard:
          name: Road improvements
          about: They start at the back of the queue.
          range: far
          from_round: 2
    temptations:
      - lure: The list is in pencil, and Quill has left it on the bonnet.
        tokens: 1
        finds: [Pain Pills]
      - lure: One person in the pens is not Infected, and has been shouting for two days.
        tokens: 2
    lull: There are more of you than lanes. Whose name do you give first?
    safe_house: The back of a lorry, facing the way you came. The road is improved.
web:
  - {name: The toll plaza, kind: place, links: [Major Quill, The tunnel, The jam, The flyover, The bombers], note: "Six lanes, one barrier, no change given."}
  - {name: Major Quill, kind: person, links: [The list, The bombers], note: "Wants the numbers to add up. They never have."}
  - {name: The list, kind: condition, note: "One of you is on it, marked as dead."}
  - {name: The bombers, kind: condition, note: "One junction nearer with every Mission."}
  - {name: The tunnel, kind: place, links: [Kit], note: "A mile long. The echo arrives first."}
  - {name: Kit, kind: person, links: [The signs], note: "Work experience. Wants to go home now."}
  - {name: The signs, kind: condition, note: "Eighteen letters, always a little late."}
  - {name: The jam, kind: place, links: [Marlowe, Falling ash], note: "Eleven miles of everything people thought to save."}
  - {name: Marlowe, kind: person, note: "Prisoner. Wants to arrive under another name."}
  - {name: Falling ash, kind: condition, note: "It shows footprints. Some are very large."}
  - {name: The flyover, kind: place, links: [The Dunns], note: "Ends in mid-air, with the cones set out."}
  - {name: The Dunns, kind: person, links: [Mother], note: "Want to keep their place in the queue."}
  - {name: Mother, kind: person, note: "Having a lie-down. Has been crying since Friday."}
