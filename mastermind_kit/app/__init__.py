"""The dashboard, and the lessons as its pages."""
