import gc

from hypothesis import HealthCheck, settings

settings.register_profile(
    "fixgen",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("fixgen")

# Generating makes many small objects and hardly any cycles.
gc.set_threshold(100_000)
