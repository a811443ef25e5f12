"""Finding the lessons, copying them, and opening them in JupyterLab or on Binder."""
