# FOR THE GM ONLY. If you will play the humans, close this file.

name: Sealed orders
crate: 10
drawing: transmitter
delay: d4+2
patience: 2
zone: 10
boarding_cost: 1
nerve: 20
to_win: 11
giveaways: [helicopter, chopper, airlift, transmitter, large radio]
model:
  name: Helicopter
  shape: stand-up
  width: 10
  height: 3.8
  facade: {picture: helicopter}
notes:
  headline:
    name: There is another exit
    text: >-
      Crate {{ secret.crate }} can fetch a helicopter. The players see the helipad from the start,
      but nothing of theirs says what it is for.
  find:
    name: Large radio
    text: >-
      A powerful transmitter. In any later turn, the humans may use it to call the authorities.
  call:
    name: Help is coming
    text: >-
      The call is answered. A rescue helicopter will reach the helipad {{ secret.delay }} turns
      from now.
  arrival:
    name: Clear the pad
    text: >-
      It lands only if no zombie is on any part of the pad. If one is, it circles for
      {{ secret.patience }} turns at most.
  boarding:
    name: All aboard
    text: >-
      Boarding costs {{ secret.boarding_cost }} AP. It takes off once all are in, or a zombie is
      within {{ secret.nerve }} cm.
  win:
    name: Aboard wins outright
    text: >-
      If it leaves with {{ secret.to_win }} humans or more, of any sort, they have won. Ignore the
      victory grid.
  choice:
    name: It is only an offer
    text: The humans may ignore the radio, or the helicopter, and walk to the exit as planned.
  zone:
    name: Where to measure
    text: >-
      With no pad, only the middle {{ secret.zone }} × {{ secret.zone }} cm of the bare ground must
      be clear: mark it with your four corners. Measure to the model or, with none, to the centre.
  rulings:
    name: House rulings
    text: >-
      Calling costs no AP. A zombie off the pad but within {{ secret.nerve }} cm does not stop it
      landing: the humans get one turn to board. Fewer than {{ secret.to_win }} flown out count as
      escaped. It comes only once.
  sign_off:
    name: Keep a straight face.
    text: Keep your cards and the model out of sight. Hand over each card only as it comes true.
