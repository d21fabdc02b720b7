"""`--api`: other libraries' interfaces, which forward to the generated functions."""
