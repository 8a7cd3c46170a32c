name: Barker
cost: 2
one_per: 3
kills: 6
hard_kills: 9
effects:
  - {effect: stun, needs: matching-die, goes: 1}
  - {effect: spew, tokens: 1, penalty: 1}
  - {effect: smoke, range: close, penalty: 1}
headline: Do not roll up
recognise: A red waistcoat, a jaw that no longer shuts, and a voice that carries to the car park.
advice: Shoot it before it draws a crowd. There are no prizes.
sign_off: The Committee does not endorse any attraction.
voice: Bellow a sales pitch with all the consonants missing.
emblem: bell
look: {body: smoker, head: grinning, arms: gloved, hands: bony, growths: [vents], skin: drowned, top_colour: red}
