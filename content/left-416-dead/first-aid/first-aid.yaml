- name: First Aid Kit
  drawing: first-aid-kit
  about: You cannot reach it yourself. Keep a friend.
  used_on: another
  heals_to: 1
  test_to_use: true
  test_to_pass: true

- name: Pain Pills
  drawing: pain-pills
  about: Exceed the stated dose.
  used_on: self
  heals: 1
