"""JupyterHub with the kit: each user gets their own lessons, and a dashboard beside them.

Install jupyterhub and the kit in one environment that all users can read, and put it on PATH.
"""

c = get_config()  # noqa: F821 - JupyterHub provides it

c.Authenticator.allow_all = True  # everyone who can log in to this machine

# Copying never overwrites, so a user's edits survive each login.
c.Spawner.cmd = [
    "sh",
    "-c",
    'mastermind-kit lessons "$HOME/mastermind-lessons" && exec jupyterhub-singleuser "$@"',
    "sh",
]
c.Spawner.default_url = "/lab/tree/mastermind-lessons/01-play.ipynb"
c.Spawner.args = ["--MappingKernelManager.cull_idle_timeout=600"]  # if no tab is connected
c.Spawner.environment = {"OPENBLAS_NUM_THREADS": "1"}
