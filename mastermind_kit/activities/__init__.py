"""What a learner does. Each folder holds one activity: its logic, state, screen and style."""
