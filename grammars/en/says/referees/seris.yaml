# What the Seris referee says. See common.yaml.

referee:
  open: The Seris Incident. Ask me about battles, deployment, survivors and costs.

tables:
  ships: the ship table, so tell me each fleet's offense and its number of ships
  planets: the resource values of planets

topic:
  details: with
  space_battle: space battle
  share_damage: sharing
  ground_battle: ground battle
  deploy: deploying
  bolster: bolstering
  deployment_limits: deployment limits
  spare_capacity: spare capacity
  survivors: survivors
  repair: repair
  repair_limit: repair limit
  probes: probes
  build_superheavy: superheavy

detail:
  offense_1: offense {value}
  offense_n: against {value}
  ships_1: "{value:ship/ships} of yours"
  ships_n: with {value:ship/ships}
  rolled_1: rolled {value}
  rolled_n: fleet {n} rolled {value}
  targets: "{value:enemy ship/enemy ships}"
  share_damage_targets: among {value:ship/ships}
  damage: "{value} damage"
  landing: "{value} from orbit"
  grounded: "{value} on the ground"
  players: "{value:player/players}"
  all_landing: all from orbit
  marched: moving in from another sector
  occupied=0: an empty sector
  occupied: an occupied sector
  superheavy=0: no superheavy
  superheavy: with a superheavy
  points_n: "{value:point/points}"
  across: across {value} sectors
  each_of: in each of {value} sectors
  present: "{value} there already"
  capacity: capacity {value}
  sectors: "{value:sector/sectors}"
  each: "{value} each"
  deployed: "{value} on the ground"
  garrison_n: a garrison of {value}
  repair_points: "{value:hit point/hit points}"
  hit_points: from {value}
  target: to {value}
  stat_line: stat line at {value}
  warped: off the map

ask:
  offense_1: What is your total offense?
  offense_2: What is the enemy's total offense?
  offense_3: What is the third fleet's offense?
  offense_4: What is the fourth fleet's offense?
  rolled_1: What do your dice total? Or tell me to roll them.
  targets: How many ships share the damage?
  damage: How much damage?
  landing: How many of the forces are landing from orbit?
  capacity: What is the capacity of your ships in orbit?
  deployed: How many points are on the ground already?
  sectors: How many sectors?
  each: How many points in each sector?
  survivors_points: How many points survived?
  repair_points: How many hit points?
  hit_points: How many hit points does it have?
  build_superheavy_points: What is its points value?

answer:
  full_strength: Fleet {fleet} rolls {dice:die/dice}, at full strength.
  outgunned: Fleet {fleet} rolls {dice:die/dice}, outgunned {dice} to {strongest}.
  scored: A total of {total} scores {damage} damage.
  shared: That is {each} to each opposing ship.
  shared_unevenly: That is {each} to each opposing ship, with a remainder of {rest}.
  unopposed: There is no battle unless another force enters the sector.
  normal: Play a normal game.
  planetstrike: Play Planetstrike, with the occupier defending.
  apocalypse: Play Apocalypse.
  apocalypse_planetstrike: >-
    Set-up, deployment and objectives follow Planetstrike, with the occupier defending.
    Reserves follow Apocalypse, and everyone has Careful Planning.
  all_in_reserve: All units start in reserve.
  landers_in_reserve: Forces from orbit come on from reserve, at an unused table edge.
  edges: Agree among yourselves how to share the table edges.
  limits: At least 500 points and at most 3000 in each sector, within the capacity in orbit.
  deployed: That is allowed. The sector will hold {total} points.
  deployed_in_each: That is allowed. Each sector will hold {total} points.
  deployed_across: That is allowed, with 500 to 3000 points in each sector.
  bolstered: That is allowed, as long as no sector goes above 3000 points.
  spare: You have {spare} to spare.
  new_force: Bolster your forces, or land a new one of up to {most}.
  bolster_only: That can bolster a force, but a new one needs 500.
  strength: The force stays, at {strength} points.
  removed: That is under 500, so the force is removed.
  cost: That costs {cost} resource.
  probe: A probe costs {cost} resource for each sector.
  warped: The ship comes back next turn, at an outer space.
  slow_repair: >-
    On the map the limit is 50 hit points a turn, so it takes {turns} turns.
    Warp off the map to repair it all at once.
  repair_limit: Each hit point costs 1 resource. A ship mends {most} a turn, or any number off the map.
  mended: It will have {hit_points} hit points.
  line_back: Its better stat line comes back.
  line_kept: Its capacity and other stats stay as they are until it reaches {line}.
  superheavy: Build it in a sector that you control. It cannot leave the planet.

rule:
  ships: That needs at least 1 ship.
  players: A battle needs at least 2 players.
  least_force: Not allowed. The minimum in a sector is 500 points.
  most_force: Not allowed. The maximum in a sector is 3000 points.
  capacity: Not allowed. You have only {spare} capacity to spare.
  repair: A repair cannot end with fewer hit points than it began.
  destroyed: A destroyed ship cannot come back.
