"""How every page looks and can be used, in any window and browser."""
