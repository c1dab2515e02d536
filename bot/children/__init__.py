"""What child processes run. It imports nothing else of ours, so that they start quickly."""
