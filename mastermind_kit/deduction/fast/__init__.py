"""NumPy tricks that make the answers instant. A student may skip this folder."""
