"""Statistics on examinees' answers."""
