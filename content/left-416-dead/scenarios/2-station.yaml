id: station
name: The School Run
rescue: By train, from Larkfield station, next to the primary school.
difficulty: gentle
hours: 2.5
broadcast: >-
  One train will pass through Larkfield at 4.16 this afternoon. It will stop if the signal
  is red. Passengers are reminded that it will not stop twice.
opening: >-
  A bright morning in a show home on the Larkfield estate. The fruit is plastic and the taps
  are not connected. Across the lawns, on time, a school bell rings.
buildings: [safe-house, school, station, train]
truth: >-
  Gordon Pym saved Laburnum Close by wedging the school gates open, so that the Infected would go
  there instead. The twelfth child in Class 4 is his grandson, whom he believes to be abroad. The
  train’s last carriage holds its Infected passengers. Ines will not uncouple it, as they have tickets.
any_goal: >-
  A person they seek is a parent at the school gate. A thing was borrowed by Gordon, or confiscated
  by Miss Hale. A deed can be done only from the signal box, by whoever stays with the lever.
missions:
  - name: Neighbourhood Watch
    goal: Get the signal box key from number 12, Laburnum Close.
    route: >-
      Sprinklers tick over tidy lawns. Gordon Pym of the Residents’ Association has barricaded
      the Close, and would like to know whom you are visiting.
    read_aloud: >-
      Every lawn has been mown this morning. Across the mouth of the Close stands a wall of wheelie
      bins, sorted by colour. A clipboard rises from behind it.
    truth: >-
      Gordon is the only resident left. He sends callers to number 12 and locks the gate, to keep
      the signalman’s family fed and indoors.
    meets: [Gordon Pym]
    directions: Collect the signal box key from Laburnum Close. Keep off the grass.
    shelter: The Scout hut
    time: day
    buildings: [safe-house]
    fights:
      - name: The birthday party
        scene: Balloons on the gate. The bouncy castle is still up, and still bouncing.
        truth: >-
          There are no children in it: they were at school. It is the fathers.
        dressed_as: [clown, hawaiian, dress, shirt]
        share: 1
        setting: suburb
        specials: [Boomer]
        machine:
          name: The bouncy castle
          object: bouncy-castle
          about: Pull the plug. It takes a while to stop moving.
          tokens: 2
      - name: Back gardens
        scene: Nine fences, each a little higher. Something is keeping pace along the roofs.
        truth: It was the paper boy, and still does the houses in order.
        dressed_as: [farmer, dressing-gown, sports]
        share: 1
        setting: suburb
        specials: [Hunter]
      - name: Number 12
        scene: The signalman is home, with all his relations. Gordon has locked the gate behind you.
        truth: They came for Sunday lunch. The key has a red tag, and so do nine of the others.
        dressed_as: [cardigan, jumper, dress, postal]
        share: 5
        setting: suburb
        specials: [Smoker]
        task:
          name: Find the key
          object: drawers
          object_name: The drawer
          about: It is in a drawer with sixty others.
          hold_until: 2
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
    what_if:
      - ask: What if they do without the key?
        answer: >-
          The box has a steel door. Forcing it on the day is blatantly Dangerous. Gordon invites
          them in regardless, and the gate clicks.
      - ask: What if they turn on Gordon?
        answer: >-
          He resigns, effective at once, and asks for it to be minuted. Alive, he will be at the
          station. Dead, he will be there too.
    hooks:
      - survivor: Francis
        chance: >-
          The stash is in Gordon’s garage, labelled “Borrowed from a Mr Knuckles”. It fills four
          suitcases.
      - survivor: Tariq
        chance: >-
          The parcel is for number 14, who is out. Gordon will sign for a neighbour, if he may open
          it.
      - survivor: Odette
        chance: >-
          Your son faxed the order to every Residents’ Association. Gordon has laminated it. There
          are six copies.
    handouts:
      - name: Polite notice
        when: Gordon gives them one copy at the barricade, and would like it back.
        issuer: Laburnum Close Residents’ Association
        text: |-
          Visitors must be signed in, and should not scream after 9 p.m.
          Number 12 has been spoken to.
          The matter of the school gates is closed, and was carried unanimously (1–0).
        scrawl: Bins are still Thursday. G. Pym (Chair)
        stamp: Minuted
  - name: Assembly
    goal: Cross the school to the station footbridge, with or without Class 4.
    route: >-
      Eleven children have held the library for nine days under Priya, aged ten. They ring the
      bell to move the Infected from room to room. They will not go without Miss Hale.
    read_aloud: >-
      The bell rings. Behind the frosted glass, a great many tall shapes get up and go to their next
      lesson. A paper aeroplane lands at your feet.
    truth: >-
      Miss Hale locked herself in the music room on the second day. Priya knows what she is, and has
      told the others that she is marking.
    meets: [Priya, Miss Hale, Class 4]
    directions: Cross the primary school to the footbridge. Do not run in the corridors.
    shelter: The caretaker’s store
    time: day
    buildings: [school, safe-house]
    fights:
      - name: Home time
        scene: The parents have been waiting at the gate since Tuesday week.
        truth: >-
          The gates are wedged open with a Best Kept Street plaque. The children know every one of
          these.
        dressed_as: [tracksuit, office, raincoat, dress]
        share: 2
        setting: suburb
        machine:
          name: The bell
          object: bell
          about: Priya will ring it if you can attract her attention.
          uses: 2
      - name: The music room
        scene: Miss Hale is crying at the piano. The floor is covered in tambourines.
        truth: >-
          The key is on her side of the door. Her real note is on the music stand: “Go with them.”
        dressed_as: [cardigan, suit, apron]
        share: 2
        setting: school
        specials: [Witch]
      - name: The gym
        scene: The ropes are swinging. There is one more rope than there used to be.
        truth: The extra rope is a tongue. Its owner was the caretaker, and is in the rafters.
        dressed_as: [sports, tracksuit, chef]
        share: 1
        setting: school
        specials: [Smoker]
        protect:
          name: Class 4
          object: Class 4
          about: In pairs, holding hands, with their eyes shut.
          health: 3
    temptations:
      - lure: Priya will trade for a note from Miss Hale. The handwriting is in the staff room.
        finds: [Pain Pills]
      - lure: The confiscation cupboard has not been emptied since 1994.
        finds: [Pipe Bomb]
    lull: The smallest child asks what you did to still be alive. What do you tell him?
    safe_house: The caretaker’s store. Priya takes the register, and has added your names in pencil.
    what_if:
      - ask: What if they leave the children?
        answer: >-
          Priya says that she quite understands. Class 4 follows at twenty paces, in pairs, and is
          in the gym when it matters.
      - ask: What if they count the class?
        answer: >-
          Twelve. The extra one is Toby Pym, from the Infants, who was only there for the day.
          Nobody wanted him to feel left out.
    hooks:
      - survivor: Marisol
        chance: >-
          Miss Hale still stops crying for the register. She might walk to the station, in a line.
      - survivor: Zoey
        chance: The class filmed its trip to the laboratory, on the day. The camera is on the piano.
    handouts:
      - name: Rules for grown-ups
        when: It is the paper aeroplane. Fold it, and throw it at somebody.
        style: note
        issuer: Class 4, the library
        text: |-
          1. When the bell goes, they go. Wave and I will ring it.
          2. NO tambourines.
          3. Do not climb the rope that coughs.
          4. We are not allowed to leave without a note from Miss Hale.
        scrawl: Please be real. Priya (monitor)
  - name: The 4.16
    goal: Set the signal to red and get everybody aboard.
    route: >-
      The box is at the far end of the platform from where the train will stop. The lever has
      to be held. Gordon has arrived with four suitcases and a reservation.
    read_aloud: >-
      The station clock says four. The baskets have been watered. A long way down the line, at the
      far end from you, a signal shows green.
    truth: >-
      Once the train has stopped, the lever can be let go. It is then a long run, but Ines looks
      the other way, and it needs no roll.
    meets: [Ines, Gordon Pym]
    directions: Set the signal to red, and stand behind the yellow line.
    buildings: [station, train]
    fights:
      - name: The footbridge
        scene: Caged in, two abreast, with commuters coming up both stairs.
        truth: They are waiting for the 8.02. The cage has a roof, and something is on it.
        dressed_as: [suit, office, trench-coat]
        share: 2
        setting: station
        specials: [Hunter]
        hazard:
          name: The far stairs
          object: stairs
          about: There is no backing away. That is where the rest of them are.
          range: far
      - name: Platform two
        scene: The crossing bells start. What used to be the PE teacher comes through the kiosk.
        truth: He still has his whistle, and goes for whoever is last.
        dressed_as: [office, sports, postal, suit]
        share: 3
        setting: station
        specials: [Tank, Hunter, Boomer]
        clock:
          name: The 4.16
          object: train
          about: It is, for once, on time.
          then: rescue-leaves
          rounds: 4
        task:
          name: The lever
          object: lever
          about: Haul it to red, and hold it until Ines believes it.
          hold_until: 3
          ends_fight: true
          per_survivor: 0.84
    temptations:
      - lure: Rig the lever so that nobody need stay. It is noisy work, and counts as one pass.
        tokens: 1
      - lure: A soldier’s kitbag lies between the rails, which have started to hum.
        finds: [Assault Rifle]
    lull: It is ten past four and quite peaceful. Who volunteers for the lever?
    safe_house: The guard’s van. Ines does not ask for tickets. Somebody should count the children.
    what_if:
      - ask: What if they block the line?
        answer: >-
          Ines goes through it. She has been through worse since Tuesday. Gain a token for the
          noise.
    hooks:
      - survivor: Louis
        chance: >-
          The signal box radio reaches every halt on the line. Ines would have to stop at them all.
      - survivor: Bill
        chance: Dutch is in the last carriage. He chained the door himself, from inside.
      - survivor: Hana
        chance: >-
          The footbridge will drop across both tracks, if somebody is still on it to light the fuse.
    handouts:
      - name: Larkfield to Anywhere
        when: The ticket machine prints it as they pass, unasked.
        style: ticket
        issuer: Off-peak single. Not valid for return
        rows:
          - Departs | Stops if | Adults | Children
          - 16.16 | Signal red | Some | 11
        text: The last carriage is a quiet carriage. Please do not open it to find out why.
        scrawl: 12!! P.
finale:
  cruising: >-
    Gordon’s suitcases jam the only open door. Behind him, the chain on the last carriage parts. Add
    two free Horde tokens.
  dying: >-
    Far off, the school bell rings: Priya left it on the timer. Remove a Horde token, which goes
    back for Maths. Add a round to the clock.
  rescued: >-
    Larkfield slides away, looking its best. Priya calls the register, down to the names in pencil.
    Then she asks if somebody else could do it tomorrow, and falls asleep.
  left_behind: >-
    The train goes through like a slammed door. In the quiet, the display changes. The next service
    is delayed. A small hand takes yours.
  all_dead: Next morning the bell rings at nine, and you all go in.
people:
  - name: Gordon Pym
    role: Chair of the Residents’ Association
    about: >-
      A trim man of sixty-five, with a grey moustache, glasses and a mustard cardigan. Says “with
      respect”.
    quote: And whom are we visiting?
    wants: The minutes to show that he had no choice.
    offers: Anything in his garage, on loan.
    secret: He opened the school gates. Shown Toby, he will hold the lever himself, and not run.
    look: {skin: fair, hair: side-part, expression: smug}
  - name: Priya
    role: Library monitor
    about: A girl of ten in school uniform, with black plaits. Speaks like a tired head teacher.
    quote: Are you grown-ups, or just tall?
    wants: Somebody else to be in charge.
    offers: The bell, whenever you wave.
    secret: She will know that a note is forged, and be grateful for it.
    look: {skin: brown, hair: braids, expression: determined, headwear: none}
  - name: Class 4
    role: Eleven on the register
    about: They are all very good, which is alarming. The card shows the smallest.
    quote: Is it home time?
    wants: Miss Hale.
    offers: Half a biscuit each.
    secret: The twelfth is Gordon’s grandson.
    look: {age: child, build: child, features: masculine, top: school, skin: fair, hair: messy, hair_colour: ginger, headwear: none, expression: worried}
  - name: Miss Hale
    role: From the class photograph
    about: A young woman with long brown hair and a green cardigan. Her card shows her as she was.
    quote: I am not cross. I will wait.
    wants: Everybody to get home safely.
    offers: Permission to leave.
    secret: She is the Witch, and will not harm a child.
    look: {skin: golden, expression: smiling, headwear: none}
  - name: Ines
    role: Train driver
    about: >-
      A stocky woman of forty in a reflective vest and a navy cap. Has kept to the timetable
      throughout.
    quote: Red is red.
    wants: To obey one more signal.
    offers: Room for everybody.
    secret: There is no signal after this one. She does not know where the line ends.
    look: {skin: olive, expression: tired}
extras:
  - name: The garden centre
    scene: Pensioners, among the gnomes. It takes a moment to tell which are moving.
    finds: [Chainsaw]
  - name: The fun run
    scene: They are on their ninth day, and one is dressed as a banana.
    finds: [Pain Pills]
  - name: The crossing patrol
    scene: She steps out and raises her sign. Everything behind her crosses.
    finds: [Molotov]
  - name: The allotments
    scene: Each shed opens in turn. Somebody has been hoarding weedkiller.
    finds: [Pipe Bomb]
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
