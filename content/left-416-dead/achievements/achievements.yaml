- name: You Are Weak
  text: Survive a Campaign with every Revelation spent.
  event: survive
  provided: all-revelations-used

- name: Hardcore
  text: Survive a Campaign with no Revelation spent.
  event: survive
  provided: no-revelation-used

- name: Cakewalk
  text: Win a Campaign in which nobody spends a Revelation.
  event: rescue
  provided: nobody-used-a-revelation

- name: I Got Your Back
  text: Survive a Campaign, spending Revelations only on others.
  event: survive
  provided: revelations-only-given

- name: Unbreakable
  text: Survive a Campaign with no First Aid Kit used on you.
  event: survive
  provided: never-treated
  subject: First Aid Kit

- name: Akimbo Assassin
  text: Survive a Campaign with pistols alone.
  event: survive
  only_slot: pistol

- name: Brawler
  text: Survive a Campaign with hand weapons alone.
  event: survive
  only_slot: hand

- name: Stomach Upset
  text: Everyone ends a Campaign untouched by Boomer bile.
  event: all-survive
  provided: nobody-spewed-on
  subject: Boomer

- name: We Have All The Time In The World
  text: Complete your Personal Goal.
  event: goal

- name: Dead Giveaway
  text: Use a First Aid Kit on a friend while you are {{ rules.last_legs }}.
  event: use
  subject: First Aid Kit
  provided: on-last-legs

- name: Pyrotechnician
  text: Kill {{ count }} with one Pipe Bomb.
  event: kill
  subject: Pipe Bomb
  count: 25
  at_once: true

- name: Blind Luck
  text: After a Boomer spews, nobody takes another hit.
  event: spewed-on
  subject: Boomer
  provided: no-more-hits

- name: Tankbusters
  text: Kill a Tank before it hits anyone.
  event: kill
  subject: Tank
  provided: dealt-no-hit

- name: Witch Hunter
  text: Kill a Witch before it hits anyone.
  event: kill
  subject: Witch
  provided: dealt-no-hit

- name: Got your back!
  text: Save {{ count }} Survivors with your own Revelations.
  event: save
  count: 4

- name: Field Medic
  text: Treat {{ count }} Survivors with First Aid Kits.
  event: use
  subject: First Aid Kit
  count: 4

- name: Pharm-assist
  text: Hand Pain Pills to {{ count }} Survivors.
  event: give
  subject: Pain Pills
  count: 4

- name: Helping Hand
  text: Free {{ count }} Incapacitated Survivors.
  event: free
  count: 4

- name: Twisted Firestarter
  text: Throw {{ count }} Molotovs.
  event: use
  subject: Molotov
  count: 5

- name: No Smoking Section
  text: Kill {{ count }} Smokers.
  event: kill
  subject: Smoker
  count: 7

- name: Hunter Punter
  text: Kill {{ count }} Hunters.
  event: kill
  subject: Hunter
  count: 7

- name: Zombie Genocidest
  text: Kill {{ count }} Infected in all.
  event: kill
  count: 416

- name: I Am Rock Hard!
  text: Survive a Hard Mode Campaign.
  event: survive
  hard_mode: true

- name: Unstoppable!
  text: Complete your Personal Goal in Hard Mode.
  event: goal
  hard_mode: true

- name: We Are The Champions!
  text: Everyone survives a Hard Mode Campaign.
  event: all-survive
  hard_mode: true
