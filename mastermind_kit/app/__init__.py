"""The ways in: the command line, JupyterLab and the Voila dashboard."""
