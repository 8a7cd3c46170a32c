- name: Corridor
  roll: d6
  die: true
  house: false
  rows:
    - {score: 1, result: Straight, picture: straight-on, text: Lay a straight or an offset.}
    - {score: 2, result: Stairs, picture: stairway, text: "Stairs on a straight. Outdoors, a bridge."}
    - {score: 3, result: Door, picture: shut-door, text: "A door, then an open space or dead end."}
    - {score: 4, result: Left, picture: left-turn, text: Lay a corner.}
    - {score: 5, result: Right, picture: right-turn, text: Lay a corner.}
    - {score: 6, result: T-junction, picture: t-junction, text: Roll again for its shape.}

- name: Door
  roll: d6
  die: true
  house: false
  rows:
    - {score: 1-2, result: Open, picture: open-door, text: Walk through. So can they.}
    - {score: 3, result: Locked, picture: locked-door, text: Find the key or break it down.}
    - {score: 4, result: Stuck, picture: stuck-door, text: It will have to be forced.}
    - {score: 5, result: Trapped, picture: trapped-door, text: The GM says how.}
    - {score: 6, result: Sealed, picture: sealed-door, text: "Barred, or it wants a keycard or a big gun."}

- name: Junction
  roll: d6
  house: false
  rows:
    - {score: 1-2, result: From the left, picture: left-branch, text: Lay a T.}
    - {score: 3-4, result: From the right, picture: right-branch, text: Lay a T.}
    - {score: 5-6, result: Across your path, picture: t-junction, text: Lay a T or a cross.}
