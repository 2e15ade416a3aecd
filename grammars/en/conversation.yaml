# What the crew may say to her in any game.
# Whatever is also table talk is `named`: it needs "Iris", or a question of hers just before.
language: en
intents:
  "yes":
    data:
      - sentences: ["(yes|yeah|yep)", "(correct|that's right)"]
        metadata: {named: true, examples: ["Yes", Correct]}
      - sentences: ["(affirmative|confirm|confirmed)"]
        metadata: {examples: [Affirmative]}
  "no":
    data:
      - sentences: ["(no|nope)"]
        metadata: {named: true, examples: ["No"]}
      - sentences: [negative]
        metadata: {examples: [Negative]}
  never_mind:
    data:
      - sentences: ["(never mind|forget it)"]
        metadata: {named: true, examples: [Never mind]}

  repeat:
    data:
      - sentences:
          - "repeat [that|it|yourself|what you [just] said] [again]"
          - "say [that|it] (again|one more time|once more)"
          - "repeat [the|that|your] last [message|announcement|thing|one|part]"
          - "(can|could|would|will) you (repeat [that|it]|say (that|it) again)"
          - "(what did you [just] say [again]|come again)"
        metadata:
          examples: [Repeat, Say again, Repeat the last part, Could you repeat that, Come again]
      - sentences:
          - "(i|we) (didn't|did not) (hear|catch|get) (that|you)"
          - "([tell (me|us)] again|pardon [me]|one more time|once more|what [was that [again]])"
        metadata: {named: true, examples: [I didn't catch that, What was that]}
  what_now:
    data:
      - sentences:
          - what (now|next)
          - what (do|should) we do [now|next]
          - whose (move|turn) is it
        metadata: {examples: [What now, What do we do next, Whose move is it]}
  help:
    data:
      - sentences: ["what can (i|we) say", "list [the] (commands|callouts)"]
        metadata: {examples: [What can I say, List the commands]}
      - sentences: ["(help|commands)"]
        metadata: {named: true, examples: [Help]}

  hello:
    data:
      - sentences: ["(hello|hi)"]
        metadata: {named: true, courtesy: true, examples: [Hello]}
  thanks:
    data:
      - sentences: ["(thanks|thank you)"]
        metadata: {named: true, courtesy: true, examples: [Thank you]}

  stop:
    data:
      - sentences: ["stop [talking]", "be quiet"]
        metadata: {named: true, examples: [Stop, Be quiet]}
  wait:
    data:
      - sentences: ["wait [a (moment|minute|second)]", "(hold|hang) on"]
        metadata: {named: true, examples: [Wait, Hold on]}
  skip:
    data:
      - sentences: ["skip [it|that|this]"]
        metadata: {named: true, examples: [Skip]}
  pause:
    data:
      - sentences: ["pause [[the] (game|mission)]"]
        metadata: {examples: [Pause]}
  resume:
    data:
      - sentences: ["resume [[the] (game|mission)]"]
        metadata: {examples: [Resume]}
      - sentences: ["(continue|go on|carry on)"]
        metadata: {named: true, examples: [Go on]}

  louder:
    data:
      - sentences: ["[speak|talk] louder", "(volume|speak) up"]
        metadata: {examples: [Louder, Volume up]}
  quieter:
    data:
      - sentences: ["[speak|talk] (quieter|softer)", "volume down"]
        metadata: {examples: [Quieter, Volume down]}
  slower:
    data:
      - sentences: ["(speak|talk) (slower|more slowly)"]
        metadata: {examples: [Speak slower]}
      - sentences: ["(slower|slow down)"]
        metadata: {named: true, examples: [Slower]}
  faster:
    data:
      - sentences: ["(speak|talk) faster"]
        metadata: {examples: [Speak faster]}
      - sentences: [faster]
        metadata: {named: true, examples: [Faster]}
  brief_mode:
    data:
      - sentences: ["brief mode [on]", "be brief"]
        metadata: {examples: [Brief mode, Be brief]}
  full_mode:
    data:
      - sentences: ["(full|normal) mode", "brief mode off"]
        metadata: {examples: [Full mode, Brief mode off]}

  shut_down:
    data:
      - sentences: ["(shut down|shutdown|power off)"]
        metadata: {named: true, examples: [Shut down]}
  quit:
    data:
      - sentences: ["(quit|exit) [the game]", "(goodbye|good night)"]
        metadata: {named: true, examples: [Quit, Goodbye]}
  switch_game:
    data:
      - sentences: ["referee [the] {game}", "[go] back to [the] {game}"]
        metadata: {examples: [Referee Car Wars, Back to the Spark]}

lists:
  game:
    values:
      - {in: "spark [riders]", out: spark-riders}
      - {in: car wars, out: car-wars}
      - {in: "seris [incident]", out: seris}
      - {in: "savasku [campaign]", out: savasku}
