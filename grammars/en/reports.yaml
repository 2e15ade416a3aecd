# What the crew reports. The first example of each intent is the plainest way to say it.
language: en

lists:
  room:
    values:
      - {in: (cockpit|cock pit), out: cockpit}
      - nexus
      - observatory
      - armory
      - deck
      - bridge
      - {in: "(engine[s] room|engineroom)", out: engine_room}
      - {in: "(cargo [bay|hold]|cargobay)", out: cargo_bay}
  color:
    values: [red, green, blue, yellow, purple, gray]
  side:
    values: [left, right]
  count:
    range: {from: 0, to: 9}
  level:
    range: {from: 0, to: 9}
  how_often:
    values:
      - {in: once, out: 1}
      - {in: twice, out: 2}
      - {in: thrice, out: 3}
  single:
    values:
      - {in: "a [single|direct]", out: 1}
      - {in: another, out: 1}

expansion_rules:
  we: (we|i|we've|i've|we have|i have) [just]
  room: "[the|our] {room}"
  craft: (ship|enemy [ship]|target|one|fighter)
  ship: "([the] {color} [<craft>]|[the] (target|enemy|ship|target enemy|enemy ship) {color})"
  thruster: "[the|our] ({side} [side|hand] (thruster[s]|engine)|thruster {side}|thruster on the {side})"
  got: (is|was|got|has been|just got|was just|has just been|is now|gets)
  times: "[just|only] ({how_often:count}|{count} time[s]) [more]"
  hits: "[just|only] ({count} [more]|{single:count}) (hit[s]|damage)"
  took: "[has] [just] (took|takes|taken|got|has|suffered|suffers|received)"
  "on": (on|to|in|at|for)
  level: "[at|to|with|for|of] [a] level [of|is] {level}"
  beaten: (neutralized|destroyed|down|shot down|taken out|eliminated|killed|dead|defeated|blown up)
  beat: (neutralized|destroyed|shot down|took out|took down|taken out|eliminated|killed|defeated|blew up)
  doing: ((i'm|we're|i am|we are) (doing|using)|<we> (did|do|got|rolled|used)|doing)
  piloting: (piloting|pilot|maneuver)
  repaired: (repaired|repair[s]|fixed|mended|patched [up])
  repairing: (<we> (repaired|fixed|mended)|[i'm|we're|i am|we are] (repairing|fixing)|repair[ed] [on|to|of|for]|fixed)
  turn: (turn|round)

intents:
  hit:
    data:
      - sentences:
          - "<room> [<got>] hit <times>"
          - "({room} hit {count} [hit[s]]|<room> [<got>] hit (for|with|by) <hits>)"
          - "<room> [<took>] <hits>"
          - "[we <took>|we've (taken|got)|that's] <hits> [<on>] <room>"
          - "(we (were|got)|we've been) hit (<times>;<on> <room>)"
          - "(they|they've|it|the enemy) [just] hit <room> <times>"
        metadata:
          examples:
            - Deck hit two times
            - Nexus hit two
            - The Armory took three hits
            - Two hits on the Bridge
            - We got hit twice in the Cockpit
            - They hit the Observatory once
      - sentences:
          - "<room> [<got>] hit"
          - "(hit[s]|we (were|got) hit) <on> <room>"
        metadata:
          missing: count
          examples: [Deck hit, Hits on the Deck]
      - sentences:
          - "[we (were|got)] hit <times>"
          - "[we <took>] {count} hit[s]"
        metadata:
          missing: room
          examples: [Hit twice, We took two hits]

  no_damage:
    data:
      - sentences:
          - "[we <took>] no (damage|hit[s]) [taken] [[<on>] <room>]"
          - "<room> [<took>] no (damage|hit[s])"
          - "<room> ([is] (clear|undamaged|unharmed)|held)"
        metadata:
          examples: [No damage, "Deck, no damage", Armory clear]

  all_clear:
    data:
      - sentences:
          - "(all [rooms] [are]|everything [else] [is]|the rest (is|are)|all the rest [is|are]) clear"
          - "no (more|other|further) (damage|hits)"
          - "no (damage|hits) anywhere [else]"
        metadata:
          examples: [All clear, No more damage, No hits anywhere]

  neutralized:
    data:
      - sentences:
          - "<ship> [<got>] <beaten>"
          - "[the] (target|enemy) [<got>] <beaten> {color}"
          - "(<we> <beat>|we [just] got) <ship>"
          - "(neutralized <ship>|destroyed [target] {color} [ship])"
          - "<we> (shot <ship> down|took <ship> (out|down)|blew <ship> up)"
        metadata:
          examples:
            - Target blue neutralized
            - Enemy destroyed, green
            - We shot down the purple ship
            - Neutralized target gray
            - I took the yellow one out
      - sentences:
          - "[the] (target|enemy [ship]) [<got>] <beaten>"
        metadata:
          missing: color
          examples: [Target neutralized]

  speed:
    data:
      - sentences:
          - "[<doing>] [a] speed [<piloting>] <level>"
          - "[<doing>] speed <piloting> {level}"
          - "[<doing>] [a] level {level} [on|for|in] speed [<piloting>]"
          - "piloting [for] speed <level>"
        metadata:
          examples:
            - Speed piloting, level two
            - Speed piloting three
            - Level one speed piloting
            - Piloting for speed, level four
      - sentences:
          - "[<doing>] speed (<piloting> [level]|level)"
        metadata:
          missing: level
          examples: [Speed piloting]

  offensive:
    data:
      - sentences:
          - "[<doing>] [an] offensive [<piloting>] <level>"
          - "[<doing>] offensive <piloting> {level}"
          - "[<doing>] [a] level {level} [on|for|in] offensive [<piloting>]"
          - "piloting offensive <level>"
        metadata:
          examples:
            - Offensive piloting, level three
            - Offensive piloting two
            - Level one offensive piloting
            - Piloting, offensive, level four
      - sentences:
          - "[<doing>] offensive [<piloting>] [level]"
        metadata:
          missing: level
          examples: [Offensive piloting]

  repair:
    data:
      - sentences:
          - "<room> [<got>] <repaired> <level>"
          - "{room} (repaired|repair) {level}"
          - "<repairing> <room> <level>"
          - "[<doing>] [a] level {level} <repaired> [<on>|of] <room>"
          - "<room> level {level} <repaired>"
          - "<repaired> <level> [<on>] <room>"
        metadata:
          examples:
            - Bridge, repaired level two
            - Nexus repaired three
            - I fixed the Deck, level one
            - Level two repair on the Armory
            - Cockpit, level one repair
            - Repair level three in the Engine Room
      - sentences:
          - "<room> <repaired> [level]"
          - "<repairing> <room>"
        metadata:
          missing: level
          examples: [Bridge repaired, We fixed the Deck]
      - sentences:
          - "<repaired> level {level}"
        metadata:
          missing: room
          examples: [Repaired level two]

  thruster:
    data:
      - sentences:
          - "<thruster> [[<got>] <repaired>] <level>"
          - "<thruster> (repaired|repair) {level}"
          - "<repairing> <thruster> <level>"
          - "[<doing>] [a] level {level} <repaired> [<on>|of] <thruster>"
          - "<thruster> level {level} <repaired>"
          - "<repaired> <level> [<on>] <thruster>"
        metadata:
          examples:
            - Left thruster, repaired level two
            - Right thruster repaired three
            - We fixed the left thruster, level one
            - Level two repair on the right thruster
            - Left thruster, level one repair
            - Repair level three on the right thruster
      - sentences:
          - "<thruster> <repaired> [level]"
          - "<repairing> <thruster>"
        metadata:
          missing: level
          examples: [Left thruster repaired, I fixed the right thruster]
      - sentences:
          - "[the] thruster <repaired> <level>"
        metadata:
          missing: side
          examples: [Thruster repaired level two]

  new_turn:
    data:
      - sentences:
          - "(new|next) <turn>"
          - "[let's] (start|begin) [a|the] (new|next) <turn>"
          - "end [of] [the|our|this] <turn>"
          - "[we're|we are] [all] ready for [a|the] (new|next) <turn>"
          - "((go|move) [on]|on) to the next <turn>"
        metadata:
          examples:
            - New turn
            - Start the next turn
            - End of turn
            - Ready for a new turn
            - On to the next round
      - sentences:
          - "[the|our] <turn> [is] (finished|complete|ended)"
          - "(we're|we are|we've|we have) (done|finished) [with] (the|our|this) <turn>"
          - "(can|could) (we|you) (have|start|begin) (a|the) (new|next) <turn>"
        metadata:
          named: true
          examples: [Our turn is finished, We're done with this turn, Can we have a new turn]

  undo:
    data:
      - sentences:
          - "undo [that|it]"
          - "(undo|cancel|delete|erase|forget|take back) [the|that|my|our] (last|previous) [report|one|callout|command|thing|entry|move|action]"
          - "((cancel|scratch) that [report]|take that back)"
        metadata:
          examples: [Undo, Cancel that last report, Scratch that]
      - sentences:
          - "(can|could|would) you (undo|cancel) (that|the last (report|one))"
          - "(no|that's wrong|that was (wrong|a mistake)|[my] mistake|i made a mistake) (undo [that|it]|cancel that)"
        metadata:
          named: true
          examples: [Can you undo that, "That's wrong, undo it"]

  status:
    data:
      - sentences:
          - "[ship|ship's] status [report|update|check]"
          - "((give (me|us)|tell (me|us)) [a|the|our]|report) [ship|ship's] status [report|update]"
          - "(what's|what is) (the|our) [ship|ship's] (status|situation) [of the ship]"
          - "((how's|how is) (the ship|our ship|the spark) [doing|looking|holding up]|how are we (doing|looking))"
        metadata:
          examples: [Status, Give us a status report, What's our status, How are we doing]
      - sentences:
          - "(can|could) ((i|we) (have|get)|you give (me|us)) (a|the) status [report|update]"
          - "report"
        metadata:
          named: true
          examples: [Can we have a status report, Report]
