"""Life as a systemd service, with no screen to show a fault on."""
