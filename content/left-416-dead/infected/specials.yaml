- name: Boomer
  cost: 1
  one_per: 1
  targets: range
  headline: Do not stand together
  sign_off: If it is close enough to smell, it is too close to shoot.
  recognise: Slow, swollen and audibly full. Its bile blinds you and calls the others.
  voice: Waddle in your chair and gurgle. When it attacks, retch for longer than is comfortable.
  advice: Spread out over the ranges, and step back before you shoot it.
  look: {body: boomer}
  effects:
    - {effect: spew, tokens: 1, penalty: 1}
    - {effect: burst, range: close, tokens: 1, penalty: 1}

- name: Smoker
  cost: 1
  one_per: 1
  headline: Report any cough
  sign_off: If a neighbour leaves suddenly and backwards, go after them.
  recognise: Tall, wheezing and wrapped in its own smog. The tongue is longer than the street.
  voice: Wheeze and hack with your tongue out. A catch is one wet whip-crack, then a happy gargle.
  advice: Shoot it early, while your friend is still out of the line of fire.
  look: {body: smoker}
  effects:
    - {effect: pin, needs: success}
    - {effect: drag, steps: 1, hits: 1}
    - {effect: release}
    - {effect: shield, range: close, hits: 1}
    - {effect: smoke, range: close, penalty: 1}

- name: Hunter
  cost: 1
  one_per: 1
  rolls: always-passes
  headline: Never go alone
  sign_off: You cannot get it off by yourself. Be nice to people.
  recognise: Low, quick and usually above you. It growls while it chooses and shrieks once it has.
  voice: Growl softly under the table talk. On the pounce, shriek and claw the air towards its Target.
  advice: Keep a friend at your range. A shove is safer for the victim than a shot.
  look: {body: hunter}
  effects:
    - {effect: dodge}
    - {effect: pin, needs: matching-die}
    - {effect: maul, hits: 1}
    - {effect: release}
    - {effect: shield, hits: 1}

- name: Witch
  cost: 2
  one_per: 2
  kills: 8
  hard_kills: 10
  rolls: never
  headline: Do not offer comfort
  sign_off: Lights off. Voices down. It does not want to talk about it.
  recognise: A thin figure, sitting and weeping. Look at the hands. It hates light and noise.
  voice: Put your head in your hands and sob, quietly, while they plan. When it wakes, scream.
  advice: Creep past. If it wakes, its Target runs and everybody else shoots.
  look: {body: witch}
  effects:
    - {effect: dormant}
    - {effect: frenzy, hits: 2, reach: [close, near, far]}
    - {effect: depart, delay: 1}

- name: Tank
  cost: 3
  one_per: 3
  kills: 30
  hard_kills: 40
  headline: Your pistol will annoy it
  sign_off: A door will not help. Nor will the wall that it is in.
  recognise: The floor shakes and parked cars arrive by air. It is nearly all shoulders.
  voice: Thump the table for its footsteps. Snarl when it is shot, and roar at every attack.
  advice: Bring your biggest dice to their best range, and leave somebody on the Horde.
  look: {body: tank}
  effects:
    - {effect: stun, goes: 1}
    - {effect: strike, needs: matching-die, hits: 1}
