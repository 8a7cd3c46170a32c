- name: Terminal Destination
  situation: Ships still stand on the spaceport’s pads, a few kilometres off. The dead hold every road between.
  goal: Cross the city and board a ship.
  twist: The first ship that you reach may not be the one that flies.
  picture: spaceport

- name: School Rescue
  situation: The Sisters have barred the orphanage gates, and a horde is on its way up the hill.
  goal: Gather enough vehicles, and get every child out.
  twist: The register has one more name than there are heads.
  picture: school

- name: The Lab
  situation: Someone who used to work at Hyntich swears that a cure is locked inside.
  goal: Get in, find the cure and set it loose.
  twist: Your guide may be lying, others would sell it, and the specimens are out of their cages.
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
  picture: roof

- name: Don’t I Know You?
  situation: Add this to any game. One of the dead has a face that you loved, or saw on a poster.
  goal: Pass a Leadership test, or be Transfixed.
  twist: "The Transfixed shoot and fight worse: see the optional rules."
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
  picture: depot

- name: Going Underground
  situation: The streets were impossible, so you lifted a manhole cover. The dead are down here too.
  goal: Cross the district by sewer, and find a way up.
  twist: Outcast gangs and large vermin live here. Use the sewer rules.
  picture: sewer
