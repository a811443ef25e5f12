from hypothesis import settings

settings.register_profile("kit", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("kit")

collect_ignore = ["samples"]
