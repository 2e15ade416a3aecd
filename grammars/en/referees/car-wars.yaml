# Questions about Car Wars. Each intent is a function of iris/referees/car_wars.py.
language: en
includes: [common.yaml]
intents:
  control_check:
    data:
      - sentences:
          - "(control [check|roll|table|test]|handling (check|roll|test))"
          - "control [check|roll] [at] {n:speed} [<mph>] [and] [{below_zero:handling}]"
          - "((keep|stay in|hold|lose) control|(do|will) (i|we) crash)"
          - "(need|have|must|should [i]) [to] roll"
          - "(<speed>;[and|with] [my|our] <handling>)"
        metadata:
          details: [<speed>, <handling>, <difficulty>, <skill>, "<rolled> {n:rolled}", <roll>, <car>,
                    <asking>, "(need|have) to roll", "(am i|is (it|that)) safe", "to (keep|stay in) control"]
          examples:
            - Control check, speed sixty, handling minus three
            - Control check, sixty, minus three
            - Do I keep control at ninety with handling zero
            - What do I need to roll at sixty with handling minus two
  ram:
    data:
      - sentences: ["<ram> [<to> {n:speed}]"]
        metadata:
          details: [<speed>, <roll>, <car>, <asking>, "(dice|damage|him|her|them|you|head on|wall)",
                    "how many dice [is (it|that)|do (i|we) roll]"]
          examples: [Ram at fifty]
  controlled_skid:
    data:
      - sentences: ["[controlled] skid[ding]", <skid>]
        metadata:
          details: [<how_hard>]
          examples: [Difficulty of a half inch skid, Controlled skid]
  bend:
    data:
      - sentences:
          - bend[ing] [<angle_alone>]
          - (d|dee|difficulty) {grade:difficulty} bend
          - "((turn[ing] [left|right]|(hard|sharp) (left|right)) [of|by] <angle>|<angle> [left|right] turn)"
        metadata:
          details: [<of_a_bend>]
          examples: [Bend forty five degrees, A D3 bend, A sixty degree turn]
  swerve:
    data:
      - sentences: ["swerv(e|ing) [<angle_alone>]", "(d|dee|difficulty) {grade:difficulty} swerve"]
        metadata:
          details: [<of_a_bend>, bend]
          examples: [Swerve thirty in reverse, A D3 swerve]
  drift:
    data:
      - sentences: ["drift[ing]"]
        metadata:
          details: ["{steep}", <speed>, <reverse>, <how_hard>, <car>, "(left|right)"]
          examples: [Steep drift]
  pivot:
    data:
      - sentences: ["pivot[ing] [<to> {n:speed}]"]
        metadata:
          details: [<speed>, <reverse>, <how_hard>, <car>, "(left|right|what speed)"]
          examples: [Pivot at five]
  bootlegger:
    data:
      - sentences: ["(bootlegger['s]|boot legger|bootleg) [reverse|turn] [<to> {n:speed}]"]
        metadata:
          details: [<speed>, "{vehicle}", "{backwards:reverse}", <how_hard>, "what speed"]
          examples: [Bootlegger reverse at thirty]
  t_stop:
    data:
      - sentences: ["<t_stop> [<to> {n:speed}]"]
        metadata:
          details: [<speed>, "{vehicle}", <reverse>, <how_hard>]
          examples: [T-stop at forty five]
  reversing:
    data:
      - sentences: ["(reverse maneuver[s]|maneuver[s] in reverse|reversing|(driving|going) in reverse)"]
        metadata:
          details: ["(difficulty|penalty|add)"]
          examples: [Reverse maneuvers]
  brake:
    data:
      - sentences:
          - "<brake> [[difficulty] [of|for|off] {n:loss}]"
          - "break[ing] ([by] {n:loss} [<mph>]|from {n:speed} [<mph>])"
          - "[emergency|full] {stop:target} from {n:speed} [<mph>]"
        metadata:
          details: ["(by {n:loss} [<mph>]|{n:loss} <mph>)", "(from|at|speed <is>|going|doing) {n:speed} [<mph>]",
                    "[down] to ({n:target} [<mph>]|{halt:target})", <brakes>, "{backwards:reverse}", <roll>, <how_hard>, <car>]
          examples:
            - Brake by thirty
            - Slow down from sixty to twenty five with heavy duty brakes
            - Break by forty
            - Stop from thirty
  braking_limits:
    data:
      - sentences:
          - "((maximum|max|safe) (braking|deceleration)|braking (limit[s]|rules))"
          - "how (much|hard) can (i|we) [safely] (brake|slow down|decelerate)"
        metadata:
          details: ["{heavy_duty}", safely]
          examples: [Braking limits, How hard can I brake]
  damage:
    data:
      - sentences:
          - "(damage [hazard|taken]|hazard (from|for) damage) [<is> {n:points} [point[s]]]"
          - "[took|hit for] {n:points} [point[s]] [of] damage"
          - "(took|hit for) {n:points} [point[s]|hits]"
        metadata:
          details: ["{n:points} point[s]", <how_hard>, <car>, "(hit|one (hit|attack))"]
          examples: [Damage twelve, I took seven points of damage, Hit for twenty]
  hazard:
    data:
      - sentences: ["[<hit> [a|an|the|some]] {cause}"]
        metadata:
          details: [<how_hard>, <roll>, <speed>, <car>, "[tire] damage"]
          examples: [Hit debris]
      - sentences: ["(hazard[s]|hazard check)"]
        metadata: {examples: [Hazard]}
  crash_modifier:
    data:
      - sentences: ["crash ([table|roll] (modifier[s]|mod)|roll)"]
        metadata:
          details: [<difficulty>, <skill>, <speed>, "{in_t_stop:t_stop}", "(maneuver|hazard|<asking>)"]
          examples: ["Crash modifier, difficulty four, skill one, speed sixty"]
  missing_table:
    data:
      - sentences: ["{table}"]
        metadata:
          details: ["[speed|result|row|number] {some:row} [<mph>]", "phase {few:phase}", "<rolled> {n:rolled}",
                    "(roll|result[s]|say[s]|happens|show|read)"]
          examples: [Crash table]
  details:
    data:
      - sentences: [<fact>]
        metadata: {named: true, details: [<fact>, <roll>], examples: [Speed seventy]}
      - sentences: ["[down] to {slower:target}", <skid>]
        metadata: {named: true, examples: [Down to thirty, A half inch skid]}
      - sentences: ["(i|we) (rolled|got|threw) [a|an] {n:rolled}", "rolled [a|an] {n:rolled}"]
        metadata: {details: [<difficulty>, <skill>], examples: [I rolled a four, Rolled two]}

expansion_rules:
  fact: >-
    (<said_speed>|<handling>|<difficulty>|<skill>|<angle>|<brakes>|<reverse>|{steep}
    |by {n:loss} [<mph>]|(with|plus) [a] <skid>|{inches:skid})
  speed: "(<said_speed>|{mph:speed} <mph>)"
  said_speed: "((speed|velocity) <is>|at|going|doing|driving|moving|trave(l|ll)ing) {n:speed} [<mph>]"
  handling: >-
    ((handling [status|class]|status|h s|hs|h c|hc) [is|of|at|is at|is now|down to] {n:handling} [or (more|better)]
    |{small:handling} handling [status])
  difficulty: "((difficulty [level] <is> [d]|d|dee) {n:difficulty}|{small:difficulty} difficulty)"
  skill: "([driving|driver['s]] skill [level|bonus] <is> {n:skill}|driver {n:skill}|({small:skill}|{none:skill}) [driving|driver] skill)"
  angle: "({some:angle} degree[s]|angle <is> {n:angle} [degree[s]])"
  skid: "({inches:skid} [of] [controlled] skid|[controlled] skid[ding] [of|for|by] {inches:skid})"
  angle_alone: "([left|right] [of|by|for] {n:angle}|difficulty [of|by|for] ({grade:difficulty}|{wide:angle}))"
  of_a_bend: "(<angle>|<skid>|{skidding}|<speed>|<reverse>|<how_hard>|<car>|left|right)"
  reverse: "({backwards:reverse}|{reverse})"
  brakes: "({heavy_duty}|{antilock})"
  abs: "(abs|a b s|antilock|anti lock) [brakes]"
  brake: "[hard] (brake|braking|decelerate|decelerating|deceleration|slow[ing] [down]|(hit|slam on) the brakes)"
  ram: "(ram[s|ming|med]|collision|collide|colliding|(crash|smash)[ed|ing] into|rear end|t bone)"
  t_stop: "(t stop|tea stop|tee stop|tstop)"
  hit: "(hit[ting]|struck|clipped|jump[ed]|(ran|run[ning]|drove|drive|driving) (into|over|through))"
  hurt: "(hurt|injured|wounded|killed|hit|shot|dead)"
  car: "(car|vehicle)"
  how_hard: >-
    (difficulty [is [it|that]]|how (hard|difficult) [is [it|that]]|maneuver|hazard|penalt(y|ies)|rules
    |what d is [it|that]|the d|[speed] limit[s]|happens|<legal>|<cost>|<asking>)

usual:
  speed: {from: 0, to: 250, step: 5}
  target: {from: 0, to: 250, step: 5}
  loss: {from: 5, to: 100, step: 5}
  handling: {from: -6, to: 6}
  angle: {from: 15, to: 90, step: 15}
  difficulty: {from: 0, to: 12}
  skill: {from: 0, to: 6}
  points: {from: 1, to: 60}

lists:
  mph: {range: {from: -399, to: 399}}
  small: {range: {from: -12, to: 12}}
  grade: {range: {from: 1, to: 7}}
  wide: {range: {from: 8, to: 360}}
  slower: {range: {from: 0, to: 250, step: 5}}
  below_zero: {range: {from: -20, to: -1}}
  none: {values: [{in: "no", out: 0}]}
  halt: {values: [{in: "a [full|dead] (stop|halt|standstill)", out: 0}]}
  stop: {values: [{in: "stop[ping]", out: 0}]}
  steep:
    values:
      - {in: "(steep|sharp|hard|half inch)", out: 1}
      - {in: "(normal|regular|simple|plain|shallow|quarter inch)", out: 0}
  reverse: {values: [{in: reverse, out: 1}]}
  backwards: {values: [{in: "(in reverse|[going] backward[s]|reversing|backing up)", out: 1}]}
  skidding: {values: [{in: "a [controlled] skid", out: 1}]}
  heavy_duty:
    values:
      - {in: "(heavy [duty]|h d|hd) [brakes|breaks]", out: 1}
      - {in: "(standard|normal|regular) brakes", out: 0}
  antilock: {values: [{in: <abs>, out: 1}, {in: "(no|without) <abs>", out: 0}]}
  in_t_stop: {values: [{in: "[during [a]] <t_stop>", out: 1}]}
  inches: # in quarters
    values:
      - {in: "([a|one] quarter|1/4) [[of] an] [inch]", out: 1}
      - {in: "([a|one] half|1/2) [[of] an] [inch]", out: 2}
      - {in: "((three|3) (quarter[s]|fourths)|3/4) [[of] an] [inch]", out: 3}
      - {in: "((one|1|an|[a|one] full) inch|[a] full)", out: 4}
      - {in: "(two|2) inch[es]", out: 8}
      - {in: "(three|3) inch[es]", out: 12}
  vehicle:
    values:
      - {in: "(cycle|motorcycle|bike|motorbike)", out: cycle}
      - {in: "(oversize[d] [vehicle]|bus|big rig)", out: oversized}
      - {in: "(car|vehicle)", out: car}
  cause:
    values:
      - debris
      - {in: "obstacle[s]", out: obstacle}
      - {in: "pedestrian[s]", out: pedestrian}
      - {in: "(curb|kerb)", out: curb}
      - {in: "(driver [is|was|got|gets] <hurt> [or killed]|<hurt> driver)", out: driver}
  table:
    values:
      - {in: "(crash (table[s]|result[s]|chart)|fishtail[s] [table]|spinout|spin out)", out: crash}
      - {in: "(movement [table|chart]|how (far|many inches) do (i|we) move|phase (table|chart))", out: movement}
      - {in: "((wheel|tire|tyre) loss [table]|(lost|lose|losing|loss of) [a|the|my] (wheel|tire|tyre)[s])", out: wheels}
      - {in: "(weapon[s] [table|chart|damage]|to hit (table|roll|modifier[s]))", out: weapons}
