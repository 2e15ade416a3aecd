# The parts of random missions: a seed picks an errand, a twist and some episodes.
# Every threat here is set by bench/balance.py. Lists of three are for two, three and four riders.

frames:
  short:
    distance: 2400
    armor: 0
    episodes: 2
    threat:
      easy: [2.42, 5.15, 8.01]
      normal: [3.32, 6.2, 9.57]
      hard: [4.19, 7.56, 11.5]
  medium:
    distance: 3300
    armor: 1
    episodes: 3
    threat:
      easy: [2.7, 5.33, 8.05]
      normal: [3.44, 6.2, 9.45]
      hard: [4.19, 7.15, 11]
  long:
    distance: 4200
    armor: 2
    episodes: 4
    threat:
      easy: [2.81, 5.3, 8.18]
      normal: [3.45, 6.15, 9.28]
      hard: [4.01, 6.97, 10.7]

errands:
  - summary: We are taking a grand piano to a moon that has never heard one.
    victory: {caller: The Mayor, text: "So that is what it sounds like! We had been guessing from pictures."}
  - summary: An ice planet has run out of cocoa. We carry eleven tons.
    victory: {caller: Base Camp, text: "I can feel my toes again. All fourteen of them. Thank you, Riders."}
  - summary: A dragon's egg must reach its nest before it hatches. It is already warm.
    victory: {caller: The Ranger, text: "Just in time! She has hatched, and she thinks your ship is her mother."}
  - summary: A library book is three centuries late, and the fine doubles at midnight.
    victory: {caller: The Librarian, text: "Returned, with a minute to spare. Would you like to borrow the sequel?"}
  - summary: The bride is on one planet, and the rings are on this ship.
    victory: {caller: The Bride, text: "You made it! Stay for the dancing. We have turned the gravity off."}
  - summary: A desert world has ordered its first rain cloud. It is dripping in the hold.
    victory: {caller: The Gardener, text: "It is raining! Everyone is outside, holding the umbrellas upside down."}
  - summary: A retired robot wants to see the sea. He has packed a bucket.
    victory: {caller: Old Rivet, text: "It is bigger than the manual said. I think I shall stay a while."}
  - summary: We are bringing a lost circus home. Please do not feed the acrobats.
    victory: {caller: The Ringmaster, text: "Ladies and gentlemen, the death-defying Riders! Have you thought of touring?"}

twists:
  bounty:
    threat:
      short: [1.06, 0.982, 1.03]
      medium: [1.13, 1.06, 1.08]
      long: [1.16, 1.07, 1.06]
    briefing: The lane is thick with raiders, and the sheriff would be glad of a hand.
    start: {components: 2}
    goals:
      bounty: {text: Neutralize NUMBER ships, kills: 4}
  race:
    threat:
      short: [1.05, 0.993, 1.07]
      medium: [1.11, 1.07, 1.09]
      long: [1.13, 1.09, 1.12]
    briefing: There is a bonus if we are early, so keep a pilot busy.
    lasers: 20
    start: {components: 2}
    goals:
      early: {text: Arrive by turn NUMBER, by_turn: 10}
  escort:
    threat:
      short: [0.958, 0.907, 0.934]
      medium: [1.07, 0.996, 0.983]
      long: [1.11, 1.04, 1.03]
    briefing: A little tug has asked to fly on our right. Each enemy still on that side when a turn ends costs it one hull.
    style: fighters
    start: {components: 3}
    escort: {name: the tug, side: right, hull: 7}
    goals:
      tug: {text: Bring the tug home, escort: true}
  hunted:
    threat:
      short: [0.92, 0.898, 0.95]
      medium: [1, 0.978, 0.985]
      long: [1.01, 0.996, 1.01]
    briefing: The Tax Inspector is behind us, making three hundred and twenty units a turn. If he catches up, he fires.
    style: fighters
    start: {components: 2}
    pursuer: {name: the Tax Inspector, gap: 500, speed: 320, impacts: 2}
    goals:
      unseen: {text: Never let the Inspector catch up, uncaught: true}
  crippled:
    threat:
      short: [0.836, 0.842, 0.828]
      medium: [1.05, 0.977, 0.988]
      long: [1.11, 1.04, 1.06]
    briefing: The jump was a rough one, so we start with some mending to do.
    start:
      components: 4
      rooms: {armory: orange, deck: orange}
      thrusters: {right: 1}
    goals:
      armory: {text: Keep the Armory standing, keep: armory}
  duel:
    threat:
      short: [0.591, 0.739, 0.793]
      medium: [0.792, 0.883, 0.962]
      long: [0.88, 0.963, 1.04]
    briefing: Baron Grumble has sworn to stop us. His ship must be neutralized twice.
    start: {components: 4}
    bosses:
      baron:
        name: Baron Grumble
        stages:
          - power: 2
            armor: 3
            say:
              caller: Baron Grumble
              text: [Get off my space lane!, I can hear you having fun. Stop it at once.]
          - power: 3
            armor: 2
            say: {caller: Baron Grumble, text: "That was my good hull! Right. Now I am cross."}
        defeated: {caller: Baron Grumble, text: "Oh, go on then. And close the galaxy behind you."}
    goals:
      baron: {text: Defeat Baron Grumble, defeat: baron}
    story:
      - when: {turn: 4}
        boss: baron

episodes:
  rocks:
    threat: 0.923
    say: {text: [A moon has come apart up ahead. Nobody is admitting anything., My chart calls this stretch the Gravel Drive.]}
    ahead: {environment: asteroid field, turns: 2}
  storm:
    threat: 1.02
    say: {text: [That star is about to sneeze., The local sun has woken up in a temper.]}
    ahead: {environment: solar storm, turns: 2}
  fog:
    threat: 1.02
    say: {text: [A comet has been shedding all along our route., Somebody has shaken out a very large rug.]}
    ahead: {environment: microparticle fog, turns: 2}
  mines:
    threat: 0.978
    say: {text: [There was a war here once. Nobody tidied up., "The sign back there said, do not enter. I read it too late."]}
    danger: {cause: an old minefield, impacts: 3}
  barnacles:
    threat: 0.989
    say: {text: [Something is nesting on the hull., We have picked up a hitchhiker.]}
    danger: {cause: a giant space limpet, thruster: right}
  wreck:
    threat: 0.992
    ask:
      text: A wreck is drifting nearby. Searching it costs two hundred units, for four components. Salvage, or onward?
      options:
        - {word: salvage, say: We also found a sandwich. Leave it., detour: 200, components: 4}
        - {word: onward, say: It did look rather haunted.}
  trader:
    threat: 1.04
    say: {caller: Trader Mo, text: [First sample is free!, "Everything must go, including me!"]}
    ask:
      text: The trader can restore our thrusters, patch our rooms, or give us components. Boosters, patches, or supplies?
      options:
        - {word: boosters, thrusters: 2}
        - {word: patches, repair: 3}
        - {word: supplies, components: 3}
  wormhole:
    threat: 1
    ask:
      text: A wormhole would save two hundred units, but it is a bumpy ride. Tunnel, or cruise?
      options:
        - word: tunnel
          say: Keep your arms inside the ship.
          shortcut: 200
          danger: {cause: the wormhole, impacts: 3, dodge: false}
        - {word: cruise, say: We stay on the smooth road.}
  patrol:
    threat: 1.11
    say:
      caller: Sheriff Juno
      text: [Patrol passing through. They will all behave while I am looking., Afternoon. I shall just park here and glare for a bit.]
    ceasefire: true

defeat:
  text:
    - Everyone is safe in the escape pod, and I saved the biscuits. Another try?
    - The tow ship is on its way. I have already thought of three things we could do better.
