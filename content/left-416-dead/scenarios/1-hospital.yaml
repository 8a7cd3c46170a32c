id: hospital
name: Visiting Hours
rescue: By helicopter, from the roof of St Orrin’s Hospital.
broadcast: >-
  A helicopter will call at St Orrin’s Hospital until dawn. Go to the roof.
  Do not stop at Reception. Reception is no longer staffed by staff.
opening: >-
  Midnight, in the rain, above a launderette. The hospital is two miles off and has the only
  lights in the city. Somebody on its ninth floor is switching them on and off.
buildings: [safe-house, shop, hospital, helicopter]
missions:
  - name: Late Opening
    goal: Cross Tanner Street market and reach the subway.
    route: >-
      Stalls still laid out, and a shop radio playing to nobody. Mr Okafor has kept his grocery
      open throughout. He serves through the letterbox and does not give credit.
    fights:
      - name: The bus queue
        scene: Thirty people stand in line at the stop, in the rain. They turn round in order.
        share: 1
      - name: Okafor’s forecourt
        scene: Something heavy is wedged in the bottle bank, and has begun to gurgle.
        share: 1
        specials: [Boomer, Smoker]
        machine:
          name: The bottle bank
          about: It is on castors, and the street slopes.
          tokens: 2
      - name: The subway steps
        scene: A bride sits crying against the only gate. The rest of the wedding is coming.
        share: 4
        specials: [Witch, Hunter]
        clock:
          name: The gate
          about: It is on a timer, for the last train.
          rounds: 2
          then: way-opens
    temptations:
      - lure: Okafor will open the stockroom for anyone who fetches his wife’s coat from the bus.
        finds: [Molotov, Pain Pills]
      - lure: A police car, locked, with its alarm light winking and a gun on the seat.
        tokens: 1
        finds: [Auto-Shotgun]
    lull: A payphone rings. Who do you hope it is?
    safe_house: The ticket office. Forty names are chalked on the wall, and Dr Anand’s is there twice.
  - name: Mind the Gap
    goal: Follow the tunnel three stops to the hospital basement.
    route: >-
      Knee-deep water and recorded apologies. Dot, the line controller, watches on camera and
      guides you by loudspeaker. She has not mentioned that she is locked in.
    fights:
      - name: The 23.10, delayed
        scene: The only way on is through six full carriages. Nobody has given up their seat.
        share: 2
        specials: [Boomer, Hunter]
      - name: The vent shaft
        scene: Coughing, overhead. A row of shoes lies beneath the grating.
        share: 1
        specials: [Smoker]
      - name: The floodgate
        scene: It opens in ninety seconds, with a klaxon. Dot counts them down for you, brightly.
        share: 2
        specials: [Hunter, Boomer, Smoker]
        clock:
          name: Ninety seconds
          about: Thirty to a round.
          rounds: 3
          then: way-opens
        hazard:
          name: The live rail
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
  - name: Going Up
    goal: Climb to the roof, light the pad and hold it.
    route: >-
      Every patient is tucked in and strapped down. Dr Anand wants one immune volunteer for one
      hour. The pilot has fuel for twenty minutes, and seats for everybody but one.
    fights:
      - name: Outpatients
        scene: The display calls number 416. The whole waiting room gets up.
        share: 2
        specials: [Boomer, Hunter]
        waves:
          name: Next, please
          about: The display calls 417.
          rounds: [2]
      - name: Ward Nine
        scene: The night sister weeps at the light switch. The lift key hangs from her belt.
        share: 3
        specials: [Witch, Hunter]
      - name: The helipad
        scene: The landing lights come on for the whole city to see. The lift is rising, overloaded.
        share: 5
        specials: [Tank, Boomer, Hunter]
        fixed_weapon: Fixed Weapon
        clock:
          name: Twenty minutes
          then: rescue-leaves
          rounds: 4
          about: Five to a round. Marguerite reads out the fuel gauge.
        task:
          name: Light the pad
          about: The fuse box is labelled in pencil, wrongly.
          ends_fight: true
          per_survivor: 0.8
        hazard:
          name: The edge
          about: There was a railing in the plans.
          range: far
    temptations:
      - lure: Give Anand her hour. One of her patients has started to say his own name.
        tokens: 2
        finds: [First Aid Kit]
      - lure: The pharmacy shutter is jammed a hand’s width from the floor.
        finds: [Pain Pills]
    lull: In the lift, music is playing. What do you say before the doors open?
    safe_house: The helicopter, if Marguerite can lift it. Ask what each of you leaves on the roof.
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
