# yaml-language-server: $schema=../mission.schema.json
id: marigold
title: The Marigold
summary: Escort a farm ship with four hundred goats. Guard her side, or guard your own.
stars_needed: 1
distance: 3400

briefing:
  - The farm ship Marigold is moving four hundred goats to a new moon. She has no guns, and she flies on our left.
  - Each enemy still on our left when a turn ends costs her one hull. She has seven. Shoot them, or throw them right with offensive piloting.

start:
  components: 3

raiders:
  tuned: # by bench/balance.py, for two, three and four riders
    easy: [3.32, 5.67, 8.31]
    normal: [4.09, 6.55, 9.56]
    hard: [4.7, 7.53, 10.9]
  style: mixed
  lasers: 10

escort: {name: the Marigold, side: left, hull: 7}

goals:
  marigold:
    text: Bring the Marigold home
    required: true
    escort: true
  kid:
    text: Keep the Cargo Bay standing, for the little goat's sake
    hidden: true
    keep: cargo bay

story:
  - when: {turn: 1}
    say:
      caller: Farmer Ines
      text:
        - Marigold here. If you hear screaming, that is just how they talk.
        - Marigold here. We would go faster, but they have eaten the manual.

  - when: {turn: 3}
    say:
      caller: Farmer Ines
      text: I count three hundred and ninety-nine. Would you look in your Cargo Bay?
    reveal: kid
  - when: {failed: kid}
    say: The little goat is unhurt. She was in the Cockpit all along, eating my wires.

  - when: {turn: 5}
    ask:
      text: Fog lies ahead. Inside, we hide from one round of fire, but cannot pilot. Going around adds two hundred units. Shelter, or go around?
      options:
        - word: shelter
          say: Lights off. Somebody hush the goats.
          ceasefire: true
          ahead: {environment: microparticle fog, turns: 2}
        - word: go around
          say: The goats will enjoy the view.
          detour: 200

  - when: {turn: 7}
    say: Our stowaway is chewing something important.
    danger: {cause: a small goat, thruster: right}

  - when: {distance: 2800}
    say:
      caller: Farmer Ines
      text:
        - I can see grass! Take my spare fuel, and let us finish this.
        - They can smell the clover from here. Take my spare fuel!
    thrusters: 1

victory:
  - caller: Farmer Ines
    text:
      - They are out, and eating the landing pad. You will never pay for cheese again.
      - Home at last. I am naming the next four kids after you.
defeat:
  - Every goat reached a lifeboat, and most of the lifeboats are still uneaten. Let us try again.
