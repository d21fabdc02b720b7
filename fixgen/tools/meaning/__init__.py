"""Turn a cipher's description into the circuits that `verify` proves its code against."""
