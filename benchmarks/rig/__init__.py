"""The real site on loopback, and clients for it. The live and browser tests use it too."""
