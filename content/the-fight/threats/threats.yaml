- name: Shambler
  kind: Shambler
  rating: 2
  toughness: 3
  official: [toughness, kind]
  tell: Feet that never leave the floor, and a great many of them.
  habit: Queues. Give it a doorway and it will wait its turn.
  figure: walker
  miniatures: 12

- name: Sprinter
  kind: Sprinter
  rating: 4
  toughness: 2
  official: [kind]
  tell: One long scream, getting closer much too quickly.
  habit: Goes for whoever stands farthest from a friend.
  moves: 6
  figure: runner
  miniatures: 4

- name: Crawler
  kind: Shambler
  rating: 5
  toughness: 2
  tell: Fingernails on concrete, somewhere below the knee.
  habit: Comes under the line and past your legs, so the doorway does not count it.
  breaks_doorway: true
  figure: monster
  look: {body: hunter, head: slack-jawed, hands: bony, growths: [], skin: mouldy, size: small, top_colour: grey, legwear_colour: brown}
  miniatures: 3

- name: Hound
  kind: Beast
  rating: 6
  toughness: 4
  tell: Claws on tile, and a growl with something loose in it.
  habit: Takes any window for a door, and arrives behind you.
  moves: 4
  breaks_doorway: true
  figure: hound
  miniatures: 3

- name: Armour
  kind: Armour
  rating: 8
  toughness: 8
  official: [kind]
  tell: Heavy boots, in step, and a visor knocking on the wall.
  habit: At contact it shoves you a square out of the doorway, and the line follows.
  breaks_doorway: true
  figure: armoured
  miniatures: 2

- name: The Foreman
  kind: Set-piece
  rating: 11
  toughness: 20
  official: [kind]
  tell: The pipes ring, one after another, and dust comes off the ceiling.
  habit: Walks through walls, and leaves a doorway. It is there to be left, not beaten.
  figure: monster
  look: {body: tank, head: slack-jawed, growths: [vents, maw], skin: drowned, top_colour: orange, legwear_colour: navy}
