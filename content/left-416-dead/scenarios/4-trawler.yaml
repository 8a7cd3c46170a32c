id: trawler
name: Leave No Trace
rescue: By trawler, from the boathouse at the edge of Grey Sound National Park.
broadcast: >-
  The fishing vessel Patience will lie off Grey Sound until the tide turns. Show a light
  from the boathouse. Visitors are asked not to feed anything.
opening: >-
  First light at the park gate, in thick fog. The sign gives today’s fire risk as low. Eight
  thousand people came here to get away from it all, and one of them brought it along.
setting: country
buildings: [safe-house, boathouse, crate, trawler]
missions:
  - name: Pitch 416
    goal: Cross the campsite and climb to the fire lookout.
    route: >-
      Acres of tents, zipped shut, and guy ropes everywhere. Ranger Tull talks you in by radio.
      She has tagged the worst of the Infected, and refers to them by name.
    fights:
      - name: The quiet field
        scene: Somebody’s travel alarm goes off. All round you, the tents sit up.
        share: 1
        specials: [Boomer, Hunter]
        hazard:
          name: Guy ropes
          about: At shin height, in fog.
          range: close
          hits: 0
          penalty: 1
      - name: The shower block
        scene: There is crying in the end cubicle. The gate token is on the soap dish.
        share: 3
        specials: [Witch, Boomer, Hunter, Smoker]
      - name: The nature trail
        scene: Tull’s receiver beeps faster. That will be Gerald, she says. Do look up.
        share: 4
        specials: [Hunter, Smoker]
        clock:
          name: The ladder
          about: Tull will let it down when she has finished her notes.
          rounds: 2
          then: way-opens
    temptations:
      - lure: A survivalist’s camper, well stocked and thoroughly booby-trapped.
        finds: [Assault Rifle]
      - lure: Tull will open her medicine chest if you change the battery in Gerald’s collar.
        tokens: 2
        finds: [First Aid Kit]
    lull: A deer looks at you, quite unafraid. What was your last good holiday?
    safe_house: The lookout, above the fog. On Tull’s map, every tag is moving towards the shore.
  - name: Scenic Route
    goal: Get over the gorge and fetch diesel from the sawmill.
    route: >-
      The skipper has named his fare, which is one drum of diesel. It takes two to carry. A
      company away day has held the mill since Monday and has elected a leadership team.
    fights:
      - name: The rope bridge
        scene: Maximum six persons. Something on the far cliff is fishing.
        share: 1
        specials: [Smoker, Hunter]
        task:
          name: Get across
          about: One plank in three is for display only.
          passes: 1
          per_survivor: 0.5
          ends_fight: true
      - name: The log yard
        scene: The stacks shift. Bryce calls this an opportunity and shuts the office door.
        share: 3
        specials: [Tank, Boomer, Hunter, Smoker]
        machine:
          name: The log stack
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
  - name: Slack Water
    goal: Show a light from the boathouse and get the drum down the jetty.
    route: >-
      The tide has already turned. Aksel will come in once, stern first, sounding his horn. He
      asks whether you have seen a woman in a yellow oilskin.
    fights:
      - name: The mudflats
        scene: What you took for mooring posts are pulling their feet free.
        share: 1
        specials: [Smoker, Boomer]
        clock:
          name: The tide
          about: It comes in faster than a person can wade.
          then: all-are-hit
          rounds: 2
      - name: The boathouse
        scene: She sits under the only lamp, crying, in a yellow oilskin.
        share: 5
        specials: [Witch, Boomer, Hunter, Smoker]
      - name: The jetty
        scene: The horn sounds and the forest empties. The old harpoon gun still swivels.
        share: 3
        specials: [Boomer, Hunter, Smoker]
        fixed_weapon: Fixed Weapon
        clock:
          name: One pass
          about: Aksel comes in stern first, and does not tie up.
          then: rescue-leaves
          rounds: 4
        task:
          name: Roll the drum
          about: Ninety yards. No diesel, no passage.
          ends_fight: true
          per_survivor: 0.7
        hazard:
          name: Rotten planks
          about: They will take your weight once.
          range: far
          from_round: 2
    temptations:
      - lure: Bring Aksel the ring from her finger. He will not leave on your word alone.
        tokens: 2
      - lure: The lifeboat locker is out on the mud, and the water is coming back.
        finds: [First Aid Kit, Pain Pills]
    lull: Aksel asks again, over the radio. Who answers, and is it the truth?
    safe_house: The deck of the Patience. There is tea. You are asked to stay out of the hold.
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
