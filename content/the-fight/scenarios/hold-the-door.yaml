name: Hold the Door
map: Pump House
tagline: Start the power, call for help, and leave while you still can.
story: >-
  You came in by the store, and the lock came off in your hand. There is a radio in the office and
  a dead generator in the hall. The west doorway has no door. Out in the yard, something has begun
  to queue.
goal: >-
  Start the Power, call on the Radio, then go out through the store to the exit. If the call was
  made and anyone gets out, the crew wins.
crew: [E4, F3, G4, H5, H3, I4, I5, F6]
exit: M9
notches:
  - text: They are in the yard at the start. Always read the tell of what the next notch brings.
    brings: [{threat: Shambler, squares: [C4, B4, A4, C5, B5, A5]}]
  - text: The noise carries to the road.
    brings: [{threat: Shambler, squares: [A3, B3]}]
  - text: The store door bangs open.
    brings: [{threat: Sprinter, squares: [K9]}]
  - text: Something moves between their ankles.
    brings: [{threat: Crawler, squares: [D3, D5]}, {threat: Shambler, squares: [A6, A7]}]
  - text: Glass breaks in the north wall.
    brings: [{threat: Hound, squares: [I1, J1]}]
  - text: Tell the crew, loudly, that it is time to go.
    brings: [{threat: The Foreman, squares: [C6]}]
after:
  text: Leave the wheel where it is. These come every exchange, while you have figures for them.
  brings: [{threat: Armour, squares: [C3]}, {threat: Shambler, squares: [A1, A2]}]
rules:
  - name: Power
    text: >-
      From within reach, one of you may roll Rig at Routine each exchange. The third success
      starts it.
  - name: Radio
    text: >-
      With the power on, the call takes one action from within reach. Other pins are scenery:
      nobody buys a perk tonight.
  - name: Getting out
    text: Step on the green exit and you are safe. The scene ends when nobody is left standing on the map.
  - name: Not four of you?
    text: >-
      Start with one shambler more or fewer for each character over or under. One or two meet no
      hounds.
