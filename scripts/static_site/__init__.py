"""Builds the static site. `make site` runs `kernel`, then `runtime`, then `site`."""
