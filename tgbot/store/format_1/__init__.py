"""Converting what format 1 stored. It works on plain JSON, as the models have moved on."""
