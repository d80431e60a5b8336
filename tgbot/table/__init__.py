"""A game in a group: what is stored of it, and one module for each thing that can happen to it."""
