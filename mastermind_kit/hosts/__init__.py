"""Where the kit runs: JupyterLab, Binder, a class server, or a static site."""
