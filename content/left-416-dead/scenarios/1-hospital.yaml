id: hospital
name: Visiting Hours
rescue: By helicopter, from the roof of St Orrin’s Hospital.
difficulty: fair
hours: 3
broadcast: >-
  A helicopter will call at St Orrin’s Hospital until dawn. Go to the roof.
  Do not stop at Reception. Reception is no longer staffed by staff.
opening: >-
  Midnight, in the rain, above a launderette. The hospital is two miles off and has the only
  lights in the city. Somebody on its ninth floor is switching them on and off.
buildings: [safe-house, shop, hospital, helicopter]
truth: >-
  The Infection came to St Orrin’s in a drug trial on Ward Nine, and Dr Anand ran it. Her cure
  nearly works. The lights are only the night sister, doing lights-out for ever. At dawn
  the hospital will be bombed, with its records. Marguerite has been told, and keeps coming back.
any_goal: >-
  A person they seek is among the forty names in the ticket office, and was taken to Ward Nine.
  A thing is in Lost Property. A deed is best done from the roof, while the fuel runs down.
missions:
  - name: Late Opening
    goal: Cross Tanner Street market and reach the subway.
    route: >-
      Stalls still laid out, and a shop radio playing to nobody. Mr Okafor has kept his grocery
      open throughout. He serves through the letterbox and does not give credit.
    read_aloud: >-
      Rain drums on the awnings of Tanner Street. There is confetti in the gutter. In the one lit
      shop, a letterbox opens, and says that it will be with you in a moment.
    truth: Mrs Okafor took the bus to fetch a prescription. It is still at the stop, and so is she.
    meets: [Mr Okafor]
    directions: Cross Tanner Street market to the subway. Do not join any queue.
    shelter: The ticket office
    time: night
    weather: rain
    buildings: [shop, safe-house]
    fights:
      - name: The bus queue
        scene: Thirty people stand in line at the stop, in the rain. They turn round in order.
        truth: >-
          They attack in order too. Mrs Okafor is not among them: she got a seat.
        dressed_as: [trench-coat, cardigan, office, raincoat]
        share: 1
        setting: town
      - name: Okafor’s forecourt
        scene: Something heavy is wedged in the bottle bank, and has begun to gurgle.
        truth: It went in after the dregs, and has swollen since. The stallholders come at the noise.
        dressed_as: [apron, hoodie, farmer]
        share: 1
        setting: town
        specials: [Boomer, Smoker]
        machine:
          name: The bottle bank
          object: bottle-bank
          about: It is on castors, and the street slopes.
          tokens: 2
      - name: The subway steps
        scene: A bride sits crying against the only gate. The rest of the wedding is coming.
        truth: She was going on honeymoon by the last train. The groom got through first.
        dressed_as: [tuxedo, ball-gown, suit, clergy]
        share: 4
        setting: subway
        specials: [Witch, Hunter]
        clock:
          name: The gate
          object: gate
          about: It is on a timer, for the last train.
          rounds: 2
          then: way-opens
    temptations:
      - lure: >-
          Okafor will open the stockroom for his wife’s coat. She is on the bus, dozing in it. Fail,
          and she only screams.
        finds: [Molotov, Pain Pills]
      - lure: A police car, locked, with its alarm light winking and a gun on the seat.
        tokens: 1
        finds: [Auto-Shotgun]
    lull: A payphone rings. Who do you hope it is?
    safe_house: The ticket office. Forty names are chalked on the wall, and Dr Anand’s is there twice.
    what_if:
      - ask: What if they take a car?
        answer: >-
          It gets two hundred yards, loudly, and meets the wedding cars. Gain a token, and go on to
          the subway steps.
      - ask: What if they rob the shop?
        answer: >-
          He hands everything over, with a receipt. Treat it as the temptation, and gain a token for
          the burglar alarm.
    hooks:
      - survivor: Francis
        chance: The stash is in Okafor’s chest freezer, under the peas. Nine days’ storage is owing.
      - survivor: Bill
        chance: >-
          Once the queue has gone, Dutch is in the bus shelter, wearing his medals. He has not quite
          turned, and has been holding on for you.
    handouts:
      - name: Okafor’s Provisions
        when: He posts it through the letterbox, whether or not they have bought anything.
        style: ticket
        issuer: Open all hours, including these
        rows:
          - Item | To pay
          - Directions to subway | 0.20
          - Advice (let the bride cry) | 0.50
          - Ladies’ coat, green, No. 9 bus | Wanted
        scrawl: She will say that she is not cold. Bring it anyway.
        stamp: No credit
  - name: Mind the Gap
    goal: Follow the tunnel three stops to the hospital basement.
    route: >-
      Knee-deep water and recorded apologies. Dot, the line controller, watches on camera and
      guides you by loudspeaker. She has not mentioned that she is locked in.
    read_aloud: >-
      The escalator delivers you into black water. A camera turns to look. “Good evening,” says the
      ceiling. “Customers for the hospital should walk towards the noise.”
    truth: >-
      Dot locked her own door, because the day shift is outside it. Opening the floodgate sends the
      water to her room. She has worked this out.
    meets: [Dot]
    directions: Follow the tunnel for three stops. A good service is reported.
    shelter: The hospital laundry
    time: night
    buildings: [safe-house]
    fights:
      - name: The 23.10, delayed
        scene: The only way on is through six full carriages. Nobody has given up their seat.
        truth: >-
          It stopped nine days ago with the doors shut. The roof is clear, but for what hunts there.
        dressed_as: [office, suit, hoodie]
        share: 2
        setting: subway
        specials: [Boomer, Hunter]
      - name: The vent shaft
        scene: Coughing, overhead. A row of shoes lies beneath the grating.
        truth: The shoes are a track gang’s. The gang is overhead, and comes down when it is dropped.
        dressed_as: [hi-vis, mechanic]
        share: 1
        setting: tunnel
        specials: [Smoker]
      - name: The floodgate
        scene: It opens in ninety seconds, with a klaxon. Dot counts them down for you, brightly.
        truth: The klaxon carries to both stations. Dot’s counting gets harder to hear over the water.
        dressed_as: [police, postal, shirt, hi-vis]
        share: 2
        setting: subway
        specials: [Hunter, Boomer, Smoker]
        clock:
          name: Ninety seconds
          object: floodgate
          object_name: The floodgate
          about: Thirty to a round.
          rounds: 3
          then: way-opens
        hazard:
          name: The live rail
          object: live-rail
          about: The water reaches it at sixty. Dot apologises.
          range: near
          from_round: 2
    temptations:
      - lure: Dot’s control room is one stop the wrong way. She says not to trouble yourselves.
        tokens: 1
        finds: [First Aid Kit]
      - lure: Lost Property holds eleven years of umbrellas and one ticking parcel.
        finds: [Pipe Bomb, Crowbar]
    lull: The lights fail for a full minute. Whose hand did you take?
    safe_house: The hospital laundry. The sheets are warm. Someone is still doing the rounds.
    what_if:
      - ask: What if they ask how she is?
        answer: >-
          There is a long hiss. Then she tells them everything, and that it is quite all right. If
          they fetch her, the gate runs on its timer and she needs a seat.
      - ask: What if they stay above ground?
        answer: >-
          The bridges are down. Run the same Fights on a stalled tram, under a fire escape and at a
          lock gate. Dot has those cameras too.
    hooks:
      - survivor: Louis
        chance: >-
          Dot’s desk can reach every radio in the city. It is the same switch that works her pumps.
      - survivor: Hana
        chance: Four bolts hold the river out of this tunnel. Anybody still behind you is in it.
      - survivor: Odette
        chance: A civil servant on the 23.10 has the signed order in his briefcase, and a firm grip.
    handouts:
      - name: Service update
        when: >-
          It is on the platform display as they come down. Dot types the last line while they watch.
        style: screen
        issuer: Riverside line, all stations
        rows:
          - Stop | Status
          - Tanner Street | Wet
          - Corn Exchange | Train in platform, do not wake
          - St Orrin’s | Gate takes 90 seconds
          - Control room | Please do not trouble
  - name: Going Up
    goal: Climb to the roof, light the pad and hold it.
    route: >-
      Every patient is tucked in and strapped down. Dr Anand wants one immune volunteer for one
      hour. Once the pilot starts to hover she has twenty minutes of fuel, and seats for all but one.
    read_aloud: >-
      The corridors are warm and the floors have been polished. Far above, a helicopter is circling.
      A voice on the intercom asks whether any of you has been bitten, and sounds hopeful.
    truth: >-
      The seat is short because Marguerite is counting herself. Anand’s name was chalked twice
      because she got out, and came back.
    meets: [Dr Anand, Marguerite, Mr Pell, The night sister]
    directions: Climb to the roof and light the pad. Visitors are asked to keep quiet on the wards.
    setting: roof
    time: dawn
    buildings: [hospital, helicopter]
    fights:
      - name: Outpatients
        scene: The display calls number 416. The whole waiting room gets up.
        truth: The display is on a timer. They go wherever it sends them.
        dressed_as: [dressing-gown, cardigan, pyjamas]
        share: 2
        setting: hospital
        specials: [Boomer, Hunter]
        waves:
          name: Next, please
          object: sign
          object_name: The display
          about: The display calls 417.
          rounds: [2]
      - name: Ward Nine
        scene: The night sister weeps at the light switch. The lift key hangs from her belt.
        truth: >-
          Creep past her, or win, and the key is theirs. The stairs pass every bed: gain a token.
        dressed_as: [hospital-gown, hospital-gown, scrubs]
        share: 3
        setting: hospital
        specials: [Witch, Hunter]
      - name: The helipad
        scene: The landing lights come on for the whole city to see. The lift is rising, overloaded.
        truth: The lift holds the porters, and what the largest has become. The army left a gun.
        dressed_as: [hospital-gown, scrubs, lab-coat, paramedic]
        share: 5
        setting: roof
        specials: [Tank, Boomer, Hunter]
        fixed_weapon: Fixed Weapon
        clock:
          name: Twenty minutes
          object: helicopter
          then: rescue-leaves
          rounds: 4
          about: Five to a round. Marguerite reads out the fuel gauge.
        task:
          name: Light the pad
          object: fuse-box
          object_name: The fuse box
          about: The fuse box is labelled in pencil, wrongly.
          hold_until: 3
          ends_fight: true
          per_survivor: 0.84
        hazard:
          name: The edge
          object: railing
          about: There was a railing in the plans. Here comes the downdraught.
          range: far
          penalty: 1
          from_round: 2
    temptations:
      - lure: Give Anand her hour. One of her patients has started to say his own name.
        tokens: 2
        finds: [First Aid Kit]
      - lure: The pharmacy shutter is jammed a hand’s width from the floor.
        finds: [Pain Pills]
    lull: In the lift, music is playing. What do you say before the doors open?
    safe_house: The helicopter, if Marguerite can lift it. Ask what each of you leaves on the roof.
    what_if:
      - ask: What if nobody will stay behind?
        answer: >-
          Once the Fight is won, somebody rides the skid. Test NFA: they live either way, but a
          failure costs them all they carry.
    hooks:
      - survivor: Zoey
        chance: Anand will confess on camera, in one take, once she has had her hour.
      - survivor: Marisol
        chance: Mr Pell will come quietly, given his glasses.
      - survivor: Tariq
        chance: >-
          It is for Anand: the last dose. She signs only on the ward.
    handouts:
      - name: Observations, bed four
        when: It hangs on the end of Mr Pell’s bed, on the way to Ward Nine.
        style: chart
        issuer: St Orrin’s Hospital, Ward Nine. Pell, Arthur
        rows:
          - Day | Pulse | Given | Remarks
          - 1 | 72 | Trial dose | Comfortable. First in the city
          - 2 | 190 | Straps | Bit Sister
          - 7 | 188 | Immune blood | Quieter
          - 9 | 110 | None left | Said “glasses”
        scrawl: One more pint would do it. A.
        stamp: Do not discharge
finale:
  cruising: >-
    Marguerite coughs, and the helicopter drops ten feet. Anand arrives, pushing a bed, and wants
    two seats. Add two free Horde tokens.
  dying: >-
    Mr Pell walks out on to the roof and says “Excuse me.” The Horde turns to look. Remove a Horde
    token, and add a round to the clock.
  rescued: >-
    The roof drops away. On the ninth floor the lights go off, and stay off. Marguerite asks whether
    anybody would like to learn to fly, fairly soon.
  left_behind: >-
    She waggles the rotor and is gone. It is a beautiful dawn. Three specks come out of it, in
    formation, exactly on time.
  all_dead: Somebody tucks you in. Visiting hours are over.
people:
  - name: Mr Okafor
    role: Grocer
    about: Sixty, stout and bald, in a spotless brown apron. Counts everything twice.
    quote: It is the end of the world, not a sale.
    wants: His wife’s coat, from the bus.
    offers: The run of the stockroom.
    secret: He knows that she is in it. He wants somebody to do what he cannot, and then lie to him.
    look: {features: masculine, skin: dark, facial_hair: moustache, glasses: half-moon, expression: stern}
  - name: Dot
    role: Line controller
    about: >-
      A small woman of fifty, with a ginger perm, a headset and a blue cardigan. Relentlessly
      bright.
    quote: We apologise for any inconvenience.
    wants: To see every passenger out.
    offers: A warning of what is round each bend.
    secret: She is standing on her desk. The water is over the drawers.
    look: {skin: fair, expression: smiling, wear: wet}
  - name: Dr Anand
    role: Consultant
    about: >-
      A slight woman of forty-five in a lab coat, with her black hair in a bun. Has not sat down
      since Monday.
    quote: You will feel a small scratch.
    wants: One immune volunteer, for one hour.
    offers: First aid, and perhaps a cure.
    secret: It was her trial. She asks nicely once, and then sedates the tea.
    look: {skin: brown, glasses: square, expression: tired}
  - name: Marguerite
    role: Traffic pilot
    about: A tall woman of fifty in aviators and an orange jacket. Still reports on the ring road.
    quote: It is looking very slow in all directions.
    wants: This to be her last trip.
    offers: Seats for all but one.
    secret: Bitten on Tuesday. She will last the flight, just, and means not to get out.
    look: {skin: tan, hair: pixie, hair_colour: grey, headwear: headset, expression: smirking}
  - name: Mr Pell
    role: Bed four
    about: An old man in a hospital gown, with white hair. Bares his teeth, then looks embarrassed.
    quote: Glasses.
    wants: His glasses.
    offers: A word a day.
    secret: He was the first. The others will not touch him.
    drawn_as: infected
    look: {hair: receding, glasses: none, facial_hair: none}
  - name: The night sister
    role: From her staff pass
    about: A stern woman in blue scrubs and a nurse’s cap. Her card shows her as she was.
    quote: Some of us are trying to sleep.
    wants: Quiet on her ward.
    offers: The lift key.
    secret: >-
      She is the Witch of Ward Nine. Anyone in uniform who whispers may take the key, with no roll.
    look: {age: middle-aged, headwear: nurse-cap, hair: bun, skin: pale}
extras:
  - name: The launderette
    scene: Every machine is on its spin cycle. So are the customers.
    finds: [Crowbar]
  - name: Replacement bus
    scene: It pulls in, full, and kneels to let them off.
    finds: [Molotov]
  - name: The flower stall
    scene: Visitors, holding grapes. They have been told two to a bed.
    finds: [Pain Pills]
  - name: The mortuary
    scene: It is the only empty room in the building, until you shut the door.
    finds: [First Aid Kit]
web:
  - {name: St Orrin’s roof, kind: place, links: [Marguerite, Ward Nine, The subway, Tanner Street, Dawn], note: "One pad, one fuse box and one stair."}
  - {name: Marguerite, kind: person, links: [One seat short, A small cough], note: "Traffic pilot. Wants this to be her last trip."}
  - {name: One seat short, kind: condition, note: "Count again whenever somebody joins you."}
  - {name: A small cough, kind: condition, note: "Heard on the radio. She says it is the damp."}
  - {name: Ward Nine, kind: place, links: [Dr Anand, The night sister], note: "The lights spell nothing. Probably."}
  - {name: Dr Anand, kind: person, links: [Mr Pell], note: "Wants immune blood, and will ask nicely once."}
  - {name: Mr Pell, kind: person, note: "Bed four. Infected, but asking for his glasses."}
  - {name: The night sister, kind: person, note: "Has the lift key. Wants quiet on her ward."}
  - {name: The subway, kind: place, links: [Dot, Rising water], note: "Three stops. A good service is reported."}
  - {name: Dot, kind: person, note: "Line controller. Wants to be asked how she is."}
  - {name: Rising water, kind: condition, note: "Ankles, then knees, then the live rail."}
  - {name: Tanner Street, kind: place, links: [Mr Okafor], note: "A market, a wedding and a very long queue."}
  - {name: Mr Okafor, kind: person, note: "Grocer. Wants his wife’s coat. She is in it."}
  - {name: Dawn, kind: condition, note: "The flights stop. Something faster is booked."}
