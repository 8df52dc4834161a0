#!/usr/bin/env python
"""Runs a management command from a checkout. An installed copy has `snugtable` instead."""

from snugtable.cli import main

if __name__ == "__main__":
    main()
