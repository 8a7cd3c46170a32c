- name: In the street
  roll: 2d6
  rows:
    - {score: 2, result: A working vehicle, text: The keys are still on the driver.}
    - {score: 3, result: A fire, text: It will reach the next tile soon.}
    - {score: 4, result: A living party, text: Roll to see who they are.}
    - {score: 5, result: A barricade, text: Whoever built it has gone.}
    - {score: 6-8, result: Litter and silence, text: Nothing else. Not yet.}
    - {score: 9, result: A pile-up, text: Wrecks block one exit.}
    - {score: 10, result: A slain party, text: Roll to see whose kit is left.}
    - {score: 11, result: An open manhole, text: A way into the sewers.}
    - {score: 12, result: A shuttered shop, text: Nobody has looted it.}

- name: In the locker
  roll: d6
  rows:
    - {score: 1, result: A zombie, text: It has been very patient.}
    - {score: 2-3, result: Nothing of use, text: "A coat, a mug and a photograph."}
    - {score: 4, result: Food or fuel, text: One load.}
    - {score: 5, result: Medical supplies, text: One load.}
    - {score: 6, result: A weapon, text: Roll for a street pistol.}

- name: Who they are
  roll: d10
  rows:
    - {score: 1-3, result: Civilians, text: They want to be told what to do.}
    - {score: 4, result: Medics, text: They will not leave a patient.}
    - {score: 5, result: Fire-fighters, text: They have axes and a plan.}
    - {score: 6, result: Police, text: They are holding a lost line.}
    - {score: 7, result: Street gangers, text: This is still their street.}
    - {score: 8, result: Criminals, text: They are carrying too much.}
    - {score: 9, result: PDF troopers, text: Their orders are days old.}
    - {score: 10, result: Arbites, text: They will want to see papers.}

- name: In the sewer
  roll: d6
  rows:
    - {score: 1, result: Foul air, text: It fills the next tile.}
    - {score: 2, result: Gas that burns, text: One shot will light it.}
    - {score: 3, result: A flood, text: It is deeper than it looks.}
    - {score: 4, result: Outcasts, text: They charge a toll.}
    - {score: 5, result: Something large, text: It lived here first.}
    - {score: 6, result: A ladder up, text: Roll for the street above.}
