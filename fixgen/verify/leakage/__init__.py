"""Two checks of masked code that share nothing: an exact one, and a simulated t-test."""
