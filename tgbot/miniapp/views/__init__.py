"""Pure functions that give the page what to draw. Their shapes are listed in page/types.js."""
