"""The worked examples of responding."""
