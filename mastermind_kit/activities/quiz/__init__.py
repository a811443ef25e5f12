"""The response quiz."""
