id: freeway
name: Expect Delays
rescue: By convoy, from the toll plaza on the bombed Northern Freeway.
difficulty: brutal
hours: 4
broadcast: >-
  The last convoy leaves the Northern toll plaza at dusk, after which the road will be
  improved from the air. Keep moving. Have the exact change ready.
opening: >-
  Noon, in the back of a furniture van, in a traffic jam eleven miles long. Ash is falling.
  The sign overhead, which ought to give a speed limit, says HELLO. I CAN SEE YOU.
buildings: [safe-house, toll-booth, car, convoy]
truth: >-
  The convoy has room for everybody. Quill’s list is of those who tested immune, and she has lost the
  second page. The bombers are following one Tank, which is following the Survivors. Kit sent the
  whole city on to the freeway, by pressing the wrong button, and has stayed to get somebody off it.
any_goal: >-
  A person they seek is in the jam, and Kit can find the number plate. A thing is in the next boot
  but one. A deed needs the signs, the tunnel or the list, and the bombers are a junction behind.
missions:
  - name: Hard Shoulder
    goal: Walk the jam as far as the service station.
    route: >-
      Most of the drivers are still belted in, and reach out as you pass. Kit, in the traffic
      control room, warns you by the overhead signs, eighteen letters at a time.
    read_aloud: >-
      The van’s door rolls up. Cars stand nose to tail to the edge of the sky, grey with ash, and
      all their wipers are going. The sign changes. It says WALK NORTH. SORRY.
    truth: >-
      Kit sees by the traffic cameras but cannot hear. Write Kit’s words down, count the letters,
      and deliver each warning slightly late.
    meets: [Kit, Marlowe]
    directions: Walk the jam as far as the services. Do not accept lifts.
    shelter: The services
    time: day
    weather: ash
    buildings: [car, safe-house]
    fights:
      - name: The coach party
        scene: Away supporters, in matching scarves. They have found the emergency exit.
        truth: They lost, and were like this before. They follow anybody in the wrong colours.
        dressed_as: [sports, sports, tracksuit]
        share: 1
        setting: highway
        specials: [Boomer, Hunter]
        machine:
          name: The coach
          object: coach
          object_name: The coach
          about: It is still in reverse.
          tokens: 2
      - name: The gantry
        scene: The sign changes to DO NOT LOOK UP, and then to SORRY. DO LOOK UP.
        truth: A jackknifed lorry blocks every lane, so the only way on is over.
        dressed_as: [hi-vis, office, t-shirt]
        share: 7
        setting: highway
        specials: [Hunter, Smoker, Boomer]
        task:
          name: Over the gantry
          object: gantry
          object_name: The gantry
          about: The sign says LADDER ON LEFT. It means its own left.
          hold_until: 2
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
    what_if:
      - ask: What if they leave the road?
        answer: >-
          The sign says MINES. It then says REALLY. Going on is blatantly Dangerous, and the ditch
          leads back to the gantry.
      - ask: What if they find a motorbike?
        answer: It carries two, between the lanes, past four thousand reaching arms. Gain a token.
    hooks:
      - survivor: Francis
        chance: The stash is in the prison van, as Exhibit A. So is the man who informed on the club.
      - survivor: Bill
        chance: Dutch was driving the coach. He stays belted in, and has left the window down for you.
    handouts:
      - name: Sign log
        when: It is scrolling on a roadside cabinet, once they have waved to a camera.
        style: screen
        issuer: Northern Freeway control. User WORKEXP
        rows:
          - Day | Message
          - 1 | ALL TRAFFIC NORTH
          - 1 | NO WAIT
          - 1 | HOW DO I UNDO
          - 4 | IS ANYONE THERE
          - 9 | I CAN SEE YOU
  - name: Diversion
    goal: The flyover is down. Find a way through the streets beneath.
    route: >-
      The Dunns have lived in their caravan on the broken edge for a week, so as not to lose
      their place. They have a winch. They would like to be towed, caravan and all.
    read_aloud: >-
      The road goes up, and up, and stops. At the very edge, behind a neat row of cones, is a
      caravan with its awning out. Somebody asks whether you are pushing in.
    truth: >-
      The winch lowers them to the streets and lifts them out beyond the crater. Mother was bitten
      on Friday. The Dunns call it one of her heads.
    meets: [Mrs Dunn, Mr Dunn]
    directions: The flyover is closed. Use the streets beneath it.
    shelter: The road gang’s cabin
    time: day
    weather: ash
    buildings: [petrol-station, car, safe-house]
    fights:
      - name: The forecourt
        scene: Petrol to the ankles. Consider what you are about to fire.
        truth: The pumps were left running. The kiosk roof is dry, and so is the car wash.
        dressed_as: [mechanic, shirt, biker]
        share: 1
        setting: town
        specials: [Boomer, Smoker]
        hazard:
          name: The petrol
          object: fire
          about: Somebody has fired.
          range: close
          from_round: 2
      - name: The crater
        scene: The bombs were meant for one thing in particular. It is climbing out.
        truth: It has been bombed four times, and believes that the Survivors are responsible.
        dressed_as: [soldier, hazmat, hi-vis]
        share: 5
        setting: town
        specials: [Tank, Boomer, Hunter, Smoker, Boomer]
        clock:
          name: The winch
          object: winch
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
    what_if:
      - ask: What if they look in on Mother?
        answer: >-
          She is facing the wall, crying, with very long nails. Close the door softly and nothing
          happens until Mission 4.
      - ask: What if they climb down alone?
        answer: >-
          It is a Dangerous NFA test each. The Dunns follow anyway, by a slip road that they had
          been keeping to themselves.
    hooks:
      - survivor: Zoey
        chance: >-
          The laboratory’s lorry is at the bottom of the crater, with its doors open. It is what
          they were really bombing.
    handouts:
      - name: This area has been evacuated
        when: They fall from the sky in the lull. Drop it on the table from a height.
        text: |-
          If you are reading this, you have left. Thank you for your co-operation.
          Persons who appear to remain are advised that the road will be improved at dusk, from south to north.
          Listed persons should report to Major Quill at the toll plaza.
        stamp: Please recycle
  - name: Remove Sunglasses
    goal: Get through the Northern Tunnel before it is sealed.
    route: >-
      A mile of dark, with the fans stopped. Kit can open one fire door at a time, and only
      from the desk. Somebody has to be at the desk.
    read_aloud: >-
      The tunnel mouth breathes out warm air. Inside, hazard lights blink away into the distance,
      out of step. The first fire door unlocks itself, and a sign says AFTER YOU.
    truth: >-
      The last door can be held only from the desk. Kit has known all along, and has been trying to
      fit it into eighteen letters.
    meets: [Kit, Marlowe]
    directions: Go through the Northern Tunnel while it has two ends.
    shelter: The keeper’s lodge
    time: night
    buildings: [car, safe-house]
    fights:
      - name: The lay-by
        scene: The crying echoes, so that it might be coming from any of the cars.
        truth: She is in the third car, a learner, with the door open across the walkway.
        dressed_as: [dress, suit, hoodie]
        share: 5
        setting: tunnel
        specials: [Witch, Boomer, Hunter, Smoker, Boomer]
      - name: The fan hall
        scene: Smoke, and coughing in the smoke. Starting the fans will clear one and call the rest.
        truth: The fire crew came in on the second day. The smoke is coming from one of them.
        dressed_as: [firefighter, hi-vis, mechanic]
        share: 1
        setting: factory
        specials: [Smoker, Boomer]
        machine:
          name: The fans
          object: fan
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
    what_if:
      - ask: What if they wedge the switch?
        answer: >-
          It wants a password every minute. A Dangerous NFA test defeats it, and then nobody need
          stay.
      - ask: What if Marlowe is still in the van?
        answer: He is here before them, without the handcuffs, and bears no grudge that he mentions.
    hooks:
      - survivor: Louis
        chance: >-
          Kit’s desk can break in on every car radio for fifty miles. The last message from it
          caused the jam.
      - survivor: Hana
        chance: The army drilled the roof and left the charges. The Dunns are still inside.
  - name: Contraflow
    goal: Go up the southbound side, against the traffic, to the toll office.
    route: >-
      Everybody whom the convoy turned away is walking back, six lanes wide. The Dunns have got
      here first, and cannot agree about who left the caravan door open.
    read_aloud: >-
      Daylight. The northbound side is a hole. On the other, a crowd is coming towards you, six
      lanes wide, at a steady walk. Each has a yellow label tied to one wrist.
    truth: They were healthy when Quill turned them away. Most of them were on the second page.
    meets: [Mother, Mrs Dunn]
    directions: Take the southbound side. Beware of oncoming pedestrians.
    shelter: The toll office
    time: day
    buildings: [safe-house, ambulance]
    fights:
      - name: Oncoming traffic
        scene: They keep to their lanes. Mother sits crying on the central reservation, in her curlers.
        truth: >-
          They give way to anything with an indicator. Nobody left the caravan open: she used the
          wall.
        dressed_as: [office, cardigan, raincoat, dress]
        share: 1
        setting: highway
        specials: [Witch, Boomer, Hunter, Smoker, Boomer]
        task:
          name: Change lanes
          object: cones
          object_name: The cones
          about: Mirror, signal, run.
          hold_until: 2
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
    what_if:
      - ask: What if they give Mother her tablets?
        answer: >-
          She takes them, with water, and goes on crying. Mrs Dunn sits down beside her and gives up
          their place in the queue.
      - ask: What if they hide and wait?
        answer: >-
          The crowd is four miles long and the bombers are three miles off. The sign says NOT A GOOD
          PLAN.
    hooks:
      - survivor: Marisol
        chance: >-
          Mother still lifts her feet when somebody sweeps. The caravan locks from outside, and has
          a tow bar.
    handouts:
      - name: Not on the list
        when: It comes off a wrist in the first round of the Fight.
        style: tag
        issuer: Northern toll plaza. Checked against page 1 of 2
        rows:
          - Health | Action
          - Excellent | Return home and await advice
        text: This label does not entitle the wearer to anything.
        scrawl: Where is page 2? She has had a mug on something all day.
        stamp: Declined
  - name: Exact Change
    goal: Raise the barrier and board the last lorry.
    route: >-
      Major Quill takes only those on her list. She will add a name for each lane you clear.
      The aircraft are running early.
    read_aloud: >-
      Twelve lorries stand with their engines running, mostly empty. An officer at a card table
      moves her mug, turns over one sheet of paper, and asks you to spell your names.
    truth: >-
      Page two is stuck to the bottom of her mug. The Survivors are all on it, one of them marked as
      dead.
    meets: [Major Quill]
    directions: Get in lane, and board the last lorry.
    weather: ash
    buildings: [toll-booth, convoy]
    fights:
      - name: The holding pens
        scene: Everybody who was not on the list. One of them is still crying. The fence is leaning.
        truth: The one who is shouting is an actuary, and has stayed alive on top of the lavatories.
        dressed_as: [t-shirt, dress, jumper, suit]
        share: 3
        setting: highway
        specials: [Witch, Boomer, Hunter, Smoker]
      - name: Lane six
        scene: The convoy is rolling. A booth lands in the road ahead. The tail gun is unmanned.
        truth: It is the one from the crater, or its big brother. The tail gun is the Fixed Weapon.
        dressed_as: [soldier, police, hi-vis, office]
        share: 5
        setting: highway
        specials: [Tank, Boomer, Hunter, Smoker, Boomer]
        fixed_weapon: Fixed Weapon
        clock:
          name: The last lorry
          object: convoy
          about: It is in second gear, and looking for third.
          then: rescue-leaves
          rounds: 4
        task:
          name: Raise the barrier
          object: barrier
          object_name: The barrier
          about: It wants the exact change, one coin at a time.
          hold_until: 3
          ends_fight: true
          passes: 1
          per_survivor: 1.2
        hazard:
          name: Road improvements
          object: rubble
          about: They start at the back of the queue.
          range: far
          from_round: 2
    temptations:
      - lure: The list is in pencil, and Quill has left it on the bonnet.
        tokens: 1
        finds: [Pain Pills]
      - lure: One person in the pens is not Infected, and has change. It is one pass at the barrier.
        tokens: 2
    lull: There are more of you than lanes. Whose name do you give first?
    safe_house: The back of a lorry, facing the way you came. The road is improved.
    what_if:
      - ask: What if they find page two?
        answer: >-
          She reads it, looks at the pens, and takes the tail of the convoy herself. The barrier
          still wants its coins.
    hooks:
      - survivor: Odette
        chance: >-
          Quill carries the original order, as her excuse. It is all that would save her at a trial.
      - survivor: Tariq
        chance: >-
          It is for Quill: a spare copy of the list, nine days late.
finale:
  cruising: >-
    The Dunns arrive in lane six, sideways, and ask for a receipt. Add two free Horde tokens.
  dying: >-
    Every sign on the freeway lights up with FREE FOOD THIS WAY, pointing south. Remove a Horde
    token, and add a round to the clock.
  rescued: >-
    The plaza shrinks, and turns white, and the sound arrives. Ash settles on your knees. One last
    sign goes by overhead, on its battery. It says THANKS FOR WAVING.
  left_behind: >-
    The tail lights go over the hill. The barrier, having thought about it, comes down. Overhead,
    the sign says I AM STILL HERE, and then, LOOK AT ME NOT UP.
  all_dead: The road reopens in the spring. Journey times are much improved.
people:
  - name: Kit
    role: Work experience
    about: A slight boy of sixteen with messy hair, a lanyard and a borrowed reflective vest.
    quote: SORRY. ME AGAIN.
    wants: To go home now.
    offers: Every camera, sign and fire door.
    secret: Caused the jam, and thinks that staying at the desk is only fair.
    look: {skin: brown, headwear: headset, facial_hair: none, expression: worried}
  - name: Marlowe
    role: Prisoner
    about: A tall, calm prisoner of fifty, with grey hair and round glasses. Holds doors for people.
    quote: It was largely a matter of paperwork.
    wants: To arrive under another name.
    offers: The guard’s gun, and any lock.
    secret: He is a forger, and could do Quill’s list in a minute. He does mean it about the desk.
    look: {features: masculine, skin: fair, expression: serene}
  - name: Mrs Dunn
    role: Next in the queue
    about: A stocky woman of sixty, with a perm and a teal raincoat. Has a flask.
    quote: We were here first.
    wants: To keep their place.
    offers: Tea, and the use of Mr Dunn.
    secret: She knows what Mother is. She has been doing her curlers every night regardless.
    look: {skin: fair, hair_colour: ginger, glasses: cat-eye, headwear: none, expression: suspicious}
  - name: Mr Dunn
    role: Caravanner
    about: A thin man of sixty-five in a flat cap, a brown cardigan and sandals. Discusses routes.
    quote: I did say the coast road.
    wants: A tow.
    offers: The winch.
    secret: He has never been happier.
    look: {skin: fair, facial_hair: moustache, expression: smiling}
  - name: Mother
    role: Having a lie-down
    about: A tiny old woman in a pink dressing gown and slippers. Her card shows her as she was.
    quote: Don’t mind me.
    wants: Not to be a nuisance.
    offers: A mint.
    secret: She is the Witch. She goes for Mr Dunn first, given the choice.
    look: {skin: pale, hair: perm, hair_colour: white, expression: sad}
  - name: Major Quill
    role: Officer commanding
    about: An upright soldier of forty-five, in a red beret. She has a pencil behind each ear.
    quote: If you were alive, you would be on the list.
    wants: The numbers to add up.
    offers: A seat for each name.
    secret: She suspects that there was a second page, and dares not look for it.
    look: {features: feminine, skin: dark, hair: bun, headwear: beret, expression: stern}
extras:
  - name: The horsebox
    scene: Something is kicking the door from inside. It is not the horse, who left.
    finds: [Crowbar]
  - name: The cycling club
    scene: Two abreast, still clipped in, on their sides and gaining.
    finds: [Pain Pills]
  - name: The funeral
    scene: Six black cars. The only person not getting out is in the first.
    finds: [Big Pistol]
  - name: The checkpoint
    scene: The soldiers wave you down, and keep on waving.
    finds: [Assault Rifle]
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
  - {name: The flyover, kind: place, links: [Mrs Dunn], note: "Ends in mid-air, with the cones set out."}
  - {name: Mrs Dunn, kind: person, links: [Mother], note: "Wants to keep their place in the queue."}
  - {name: Mother, kind: person, note: "Having a lie-down. Has been crying since Friday."}
