"""Released copies of app.ipynb import the dashboard from here."""

from mastermind_kit.dashboard.page import Dashboard

__all__ = ["Dashboard"]
