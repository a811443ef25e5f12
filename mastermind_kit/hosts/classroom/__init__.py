"""Voila, set up to serve the dashboard to a class."""
