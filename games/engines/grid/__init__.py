"""Number Grid: four joined tiles that hit a target."""
