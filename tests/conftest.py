from hypothesis import settings

settings.register_profile("kit", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("kit")

collect_ignore = ["samples"]


def pytest_collectstart(collector):
    """A slow machine prints progress where a quick one does not."""
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += ("stderr",)
