"""The screens of a score pad."""
