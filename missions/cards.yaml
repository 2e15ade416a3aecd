# Prosperity cards that are spoken to IRIS. Their wording belongs to the publisher, so none is
# shipped: copy this file next to your settings, as cards.yaml, and fill it in from your own box.
#
# Give each card its phrase, in letters only, and any of these effects:
#   repair: 2         levels of repair, each to the room that needs it most
#   thrusters: 1      power added to each thruster
#   components: 2     for the Nexus
#   shortcut: 200     AU gained
#   drive_off: 1      ordinary ships that leave, strongest first
#   ceasefire: true   no enemy fires in the next enemy phase
#   say: Some words   for her to answer with
#
# These two are made up. Remove the # before them to try them: "Iris, release the repair bees."

cards:
#  - phrase: release the repair bees
#    repair: 2
#    say: Buzzing off.
#  - phrase: play dead
#    ceasefire: true
