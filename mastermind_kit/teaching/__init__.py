"""What the lessons teach with, as plain values that know nothing of widgets."""
