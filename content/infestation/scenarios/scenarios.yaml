- name: Terminal Destination
  situation: Ships still stand on the spaceport’s pads, a few kilometres off. The dead hold every road between.
  goal: Cross the city and board a ship.
  twist: The first ship that you reach may not be the one that flies.
  picture: spaceport
  map:
    - {tile: Checkpoint, column: 1, row: 2, turn: 180, mark: people, text: "The survivors start here, wherever they like."}
    - {tile: Back yard, column: 1, row: 1, zombies: 1, mark: key, text: "The pilot’s gate key: put a Supplies marker in the middle."}
    - {tile: Crossroads, column: 2, row: 2}
    - {tile: Street corner, column: 2, row: 1}
    - {tile: High street, column: 3, row: 1, turn: 90, zombies: 1}
    - {tile: Processional, column: 3, row: 2, turn: 90}
    - {tile: Martyr’s turn, column: 4, row: 2, turn: 180, zombies: 1, mark: drop, text: "A drum of fuel: put a Supplies marker in the middle."}
    - {tile: Market place, column: 4, row: 1, turn: 90, zombies: 2, mark: flag, text: Lay a door across exit 3. It is the gate to the pad.}
  briefing:
    Survivors: Each player takes one character card and its figure. With fewer than three players, take two each if you have them. The player of a lost survivor rolls for the dead.
    Zombies: A group is one Zombie for every two survivors, rounded up. Stand each in the middle of its tile. Use coins if the figures run out.
    Waking: A group waits until it is shot at, or a survivor is on its tile or one that it opens on to, even in passing. It then hunts for good.
    More of them: As each even turn ends, a group enters, awake, just inside exit 1 on a d6 roll of 1–3, or else exit 2. A moan never uses exit 3.
    Rules in force: Forms N-1 (the turn), N-1C (doors), N-1R (rulings) and N-2 (profiles), and Run for it on N-1F. Lay no more tiles, and make no encounter rolls. Survivors cannot leave by exit 1 or 2.
    The gate: It opens for good when the key’s bearer touches it. Otherwise it is a locked steel door. One survivor can carry both key and fuel.
    Winning: The ship lifts as turn 10 ends. The survivors win if the fuel and at least half of them have left by exit 3. Otherwise the dead win.
    For the GM: Leave the card’s twist for another night. In later games, mix fast packs with slow ones, and keep gas a secret until somebody fires.

- name: School Rescue
  situation: The Sisters have barred the orphanage gates, and a horde is on its way up the hill.
  goal: Gather enough vehicles, and get every child out.
  twist: The register has one more name than there are heads.
  picture: school

- name: The Lab
  situation: Someone who used to work at Hyntich swears that a cure is locked inside.
  goal: Get in, find the cure and set it loose.
  twist: Your guide may be lying, others would sell it, and the specimens are out of their cages.
  house_twist: false
  picture: laboratory

- name: Bad Time to Visit
  situation: Nobody is minding the orbital guns. Alien raiders have noticed, and have landed for a look.
  goal: Play the aliens. Raid the place, and leave.
  twist: The locals do not run, bargain or stay shot.
  picture: landing

- name: Shop Till You Drop
  situation: The mall has food, tools and strong shutters. A person could live there.
  goal: Stock up at the mall, or clear it and move in.
  twist: Somebody may have had the same idea first.
  house_twist: false
  picture: mall

- name: Extermination
  situation: You lead a squad of Arbites, police or PDF, with orders to clear a district.
  goal: Score a point for each kill. Lose several for each comrade.
  twist: Agree the price of a comrade before you start.
  picture: cordon

- name: Zombie Hunt
  situation: A handful of ill-matched neighbours have had enough of hiding.
  goal: Thin out the dead in your own streets, and come home.
  twist: Every shot is an invitation.
  picture: street

- name: Wards of the Living Dead
  situation: It began in the morgue and worked upwards, bed by bed. The dispensary is still full.
  goal: Bring out the medical supplies.
  twist: There are a great many patients, and hardly anything to fight them with.
  house_twist: false
  picture: hospital

- name: Last Bus Out
  situation: The city is finished, and it is too far to walk.
  goal: Find seats for everyone, and drive past the city limits.
  twist: The roads are choked with those who tried it yesterday.
  picture: bus

- name: Waiting for the Cavalry
  situation: The radio says that help is coming. It does not say whose, or when.
  goal: Hold one building until you are relieved.
  twist: The GM fixes the turn of their arrival in secret.
  picture: siege

- name: Gauntlet Tower
  situation: A lockdown shut the whole staff in with the plague. The company flyer is still on the roof.
  goal: Break in, reach the roof and fly away.
  twist: There may be too few seats, and a few living clerks want them too.
  house_twist: false
  picture: roof

- name: Don’t I Know You?
  situation: Add this to any game. One of the dead has a face that you loved, or saw on a poster.
  goal: Pass a Leadership test, or be Transfixed.
  twist: "The Transfixed shoot and fight worse: see the optional rules."
  house_twist: false
  picture: reunion

- name: Bank Heist
  situation: The crew is good, the car is waiting and nothing has been left to chance.
  goal: Play it as a plain robbery, and get away with the money.
  twist: The outbreak starts while you are inside. Do not warn the players.
  picture: vault

- name: Picking Over the Bones
  situation: The stores are nearly bare, and you know of a depot. So do your rivals.
  goal: Bring home food, fuel, ammunition or medicine.
  twist: Each model can carry one load. It lies where its bearer falls.
  house_twist: false
  picture: depot

- name: Going Underground
  situation: The streets were impossible, so you lifted a manhole cover. The dead are down here too.
  goal: Cross the district by sewer, and find a way up.
  twist: Outcast gangs and large vermin live here. Use the sewer rules.
  house_twist: false
  picture: sewer
