"""What a problem is: a space, an objective and its optima."""
