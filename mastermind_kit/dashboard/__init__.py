"""The dashboard: its address, header and tabs, and the work that a browser stores."""
