# Spark Riders: choosing a mission, and answering her questions.
# The lists `mission`, `choice` and `card` come from the missions and the owner's cards.
language: en
intents:
  choose_mission:
    data:
      - sentences: ["(play|start|launch) [the] {mission}", "mission [the] {mission}"]
        metadata: {examples: [Play the tutorial, Mission tutorial]}
      - sentences: ["[the] {mission}", "(let's|can we|(i|we) want to) (play|do) [the] {mission}"]
        metadata: {named: true, examples: [Tutorial, Let's play the tutorial]}
  random_mission:
    data:
      - sentences:
          - "[play|start] [a] [{length}] random mission [[with] (seed|number) {seed}]"
          - "[play|start] [a] random {length} mission [[with] (seed|number) {seed}]"
          - "random mission {length} [[with] (seed|number) {seed}]"
          - "[{length}] random mission {seed}"
        metadata:
          examples:
            - Random mission
            - Random short mission, seed four hundred seventeen
            - Random mission, long, seed twelve
            - Medium random mission ninety
  list_missions:
    data:
      - sentences: ["list [the] missions", "(what|which) missions (are there|can we play)"]
        metadata: {examples: [List the missions, Which missions can we play]}
  riders:
    data:
      - sentences: ["[with] {riders} (rider|riders)"]
        metadata: {examples: [Three riders]}
      - sentences: ["{riders} (player|players)"]
        metadata: {named: true, examples: [Two players]}
      - sentences: ["[we are|we're] {riders} [of us]"]
        metadata: {answer: true, examples: [Three]}
  difficulty:
    data:
      - sentences: ["[on] {difficulty} difficulty", "(difficulty|on) {difficulty}"]
        metadata: {examples: [Easy difficulty, Difficulty hard]}
      - sentences: ["{difficulty}"]
        metadata: {named: true, examples: [Normal]}
  restart:
    data:
      - sentences: ["restart [the] mission", "(replay|retry) [the] mission"]
        metadata: {examples: [Restart the mission, Replay the mission]}
      - sentences: ["(play|try|start) again", restart]
        metadata: {named: true, examples: [Play again, Restart]}
  abandon:
    data:
      - sentences: ["(abandon|abort) [the] mission", "(main|mission) menu"]
        metadata: {examples: [Abandon the mission, Mission menu]}
      - sentences: ["new (game|mission)"]
        metadata: {named: true, examples: [New game]}

  ready:
    data:
      - sentences:
          - (ready|next)
          - (we're|we are|i'm|all) (ready|set|done)
          - (let's (go|play|start)|start the game)
        metadata: {named: true, examples: [Ready, We're ready, Let's play]}
  choose:
    data:
      - sentences: ["we (choose|pick) [the|to] {choice}"]
        metadata: {examples: [We choose canyon]}
      - sentences: ["[the] {choice}"]
        metadata: {named: true, examples: [Canyon]}
  play_card:
    data:
      - sentences: ["[(play|use|activate) [the] [card]] {card}"]
        metadata: {examples: []}
  unknown_card:
    data:
      - sentences: ["(play|use|activate) [a] [prosperity] card", "prosperity card"]
        metadata: {examples: [Play a card, Prosperity card]}

  # The one word that she asked for, after a callout that she only half heard.
  a_room:
    data:
      - sentences: ["<room>"]
        metadata: {answer: true, examples: [The Deck]}
  a_color:
    data:
      - sentences: ["<ship>"]
        metadata: {answer: true, examples: [Blue]}
  a_side:
    data:
      - sentences: ["[the] {side} [one|thruster]"]
        metadata: {answer: true, examples: [Left]}
  a_count:
    data:
      - sentences: ["{count} [hit|hits]", "<times>"]
        metadata: {answer: true, examples: [Two, Twice]}
  a_level:
    data:
      - sentences: ["[level] {level}"]
        metadata: {answer: true, examples: [Level two]}
  number:
    data:
      - sentences: ["{0..9999:number}"]
        metadata: {answer: true, examples: [Three hundred]}

lists:
  riders: {range: {from: 1, to: 4}}
  seed: {range: {from: 1, to: 9999}}
  length: {values: [short, medium, long]}
  difficulty: {values: [easy, normal, hard]}
