"""What one viewer sees of a score pad."""
