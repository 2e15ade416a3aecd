"""The running loop, and whatever sits around it: ear, keyboard, screen and rig."""
