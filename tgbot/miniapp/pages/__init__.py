"""A class for each page of the app. It says what is shown there, and what a message does."""
