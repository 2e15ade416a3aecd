# Spark Riders: questions that change nothing.
language: en
intents:
  enemies:
    data:
      - sentences: ["(enemy report|enemies)", "where are the enemies", "list [the] enemies"]
        metadata: {examples: [Enemy report, Where are the enemies, List the enemies]}
      - sentences: ["where is <ship>"]
        metadata: {named: true, examples: [Where is blue]}
  damage:
    data:
      - sentences: ["damage report"]
        metadata: {examples: [Damage report]}
      - sentences: ["[(what's|what is) the] damage", "(what's|what is) damaged"]
        metadata: {named: true, examples: [Damage, What is damaged]}
  thrusters:
    data:
      - sentences: ["thruster report", "how are the thrusters"]
        metadata: {examples: [Thruster report, How are the thrusters]}
      - sentences: [thrusters]
        metadata: {named: true, examples: [Thrusters]}
  distance:
    data:
      - sentences: ["distance report", "how far [is it] to go"]
        metadata: {examples: [Distance report, How far to go]}
      - sentences:
          - (distance|how far [are we|have we (come|got to go)]|how much (further|farther))
          - how far (are we from|[is it] to) (the (end|finish|destination)|our destination|home)
          - how many turns [are] (left|to go)
          - (what's|what is) (our|the) (speed|distance)
          - (what|which) turn is it
        metadata:
          named: true
          examples:
            - How far
            - How far are we from the end
            - How many turns left
            - What is our speed
            - What turn is it
  environment:
    data:
      - sentences: ["environment report"]
        metadata: {examples: [Environment report]}
      - sentences: ["[(what's|what is) the] (environment|forecast)"]
        metadata: {named: true, examples: [Environment]}
  objective:
    data:
      - sentences: ["(what's|what is|what are) (our|the) (objective|objectives|goals)"]
        metadata: {examples: [What are our objectives]}
      - sentences: ["(objective|objectives|goals)", "(what's|what is) (our|the) mission"]
        metadata: {named: true, examples: [Objectives, What is our mission]}
  score:
    data:
      - sentences: ["[(what's|what is) (our|the)] score", "how many stars [do we have]"]
        metadata: {named: true, examples: [What is our score, How many stars do we have]}
  last_report:
    data:
      - sentences: ["[(what was|repeat) (the|my|our)] last report"]
        metadata: {examples: [Last report]}
  board_check:
    data:
      - sentences: ["board check"]
        metadata: {examples: [Board check]}
      - sentences: ["check the board"]
        metadata: {named: true, examples: [Check the board]}
  repeat_shots:
    data:
      - sentences: ["repeat [the] shots"]
        metadata: {examples: [Repeat the shots]}
      - sentences: ["[(what|where) (are|were) the] shots"]
        metadata: {named: true, examples: [What were the shots]}
  repeat_turn:
    data:
      - sentences: ["repeat [the] [whole] turn"]
        metadata: {examples: [Repeat the turn]}
  repeat_message:
    data:
      - sentences: ["repeat [the] (message|messages|briefing)"]
        metadata: {examples: [Repeat the message]}

  rule:
    data:
      - sentences:
          - how (does|do) [the|a] {topic} work
          - (explain|tell (me|us) about) [the] {topic}
          - "[(what's|what is|what are) the] (rule|rules) for [the] {topic}"
        metadata:
          examples: ["How does rapid fire work?", Explain the solar storm, Rules for movement]
      - sentences: ["(what's|what is|what are) [a|an] {topic}", "how do (i|we) {deed:topic}"]
        metadata: {named: true, examples: ["What is automatic fire?", "How do we win?"]}

  # These stay on the table. She says so, and does not pretend to have missed them.
  table_only:
    data:
      - sentences:
          - "[we] (built|added) [a] (turret|shield generator|laser|double cannon|armor)"
          - "[we] added {1..3:amount} armor (to|on|in) <room>"
          - <room> armor [improved|upgraded] level {1..9:amount}
          - <ship> (lost|loses) {1..5:amount} armor
          - how (much|many) (armor|components|credits) [(do we|does it) have] [left]
          - how much armor does (<room>|<ship>) have [left]
        metadata:
          named: true
          examples:
            - We built a turret
            - We added two armor to the Deck
            - Bridge armor improved level two
            - Blue lost one armor
            - How many components do we have
            - How much armor does blue have left

lists:
  # One for each heading of the rulebook.
  topic:
    values:
      - {in: "(content|contents|pieces)", out: content}
      - {in: "objective", out: objective}
      - {in: "(winning|win|victory)", out: win}
      - {in: "(losing|lose|defeat)", out: lose}
      - {in: "(mission|missions|side missions)", out: mission}
      - {in: "(scoring|stars|score)", out: score}
      - {in: "(set up|setup)", out: set_up}
      - {in: "(crew members|characters|riders)", out: crew_members}
      - {in: "(iris|callouts)", out: iris}
      - {in: "(spark|ship|airlocks|emergency airlocks)", out: the_spark}
      - {in: "(flow of a turn|turn|turns|phases)", out: flow_of_a_turn}
      - {in: "iris phase", out: iris_phase}
      - {in: "enemy phase", out: enemy_phase}
      - {in: "(approaching enemies|approach zone)", out: approaching_enemies}
      - {in: "([enemy] behavior|enemies|enemy fire)", out: behavior}
      - {in: "(defense [protocol]|armor dice)", out: defense_protocol}
      - {in: "crew [members] phase", out: crew_members_phase}
      - {in: "(movement|moving)", out: movement}
      - {in: "(help [a crew member]|helping|help tokens)", out: help_a_crew_member}
      - {in: "actions", out: actions}
      - {in: "piloting", out: piloting}
      - {in: "offensive piloting", out: offensive_piloting}
      - {in: "speed piloting", out: speed_piloting}
      - {in: "(shooting|turrets)", out: shooting}
      - {in: "shooting protocol", out: shooting_protocol}
      - {in: "rapid fire", out: rapid_fire}
      - {in: "automatic fire", out: automatic_fire}
      - {in: "tinkering", out: tinkering}
      - {in: "armor [improvement [protocol]]", out: armor_improvement_protocol}
      - {in: "(room (repair|reparation) [protocol]|repairs|repair)", out: room_reparation_protocol}
      - {in: "(code red|code orange|damage|explosions)", out: damage}
      - in: "((thruster|thrusters) (repair|reparation) [protocol]|thrusters)"
        out: thrusters_reparation_protocol
      - {in: "(construction|building|upgrade|upgrades|components)", out: construction}
      - {in: "(shields|shield generator|force fields|lasers)", out: shields}
      - {in: "(credits [and prosperity cards]|prosperity cards|dispenser)", out: credits}
      - {in: "equipment [cards]", out: equipment_cards}
      - {in: "(item cards|items)", out: item_cards}
      - {in: "(environment|environments)", out: environment}
      - {in: "space", out: space}
      - {in: "(asteroid field|asteroids)", out: asteroid_field}
      - {in: "[solar] storm", out: solar_storm}
      - {in: "[microparticle] fog", out: microparticle_fog}
      - {in: "(boss|bosses)", out: bosses}
  deed:
    values:
      - {in: play, out: flow_of_a_turn}
      - {in: win, out: win}
      - {in: lose, out: lose}
      - {in: move, out: movement}
      - {in: help, out: help_a_crew_member}
      - {in: pilot, out: piloting}
      - {in: shoot, out: shooting}
      - {in: defend, out: defense_protocol}
      - {in: build, out: construction}
      - {in: "repair [a room]", out: room_reparation_protocol}
      - {in: repair a thruster, out: thrusters_reparation_protocol}
