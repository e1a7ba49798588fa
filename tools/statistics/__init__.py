"""Classical item statistics from examinees' answers."""
