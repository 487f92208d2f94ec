"""What a problem is (`base`), and the built-in ones (`catalogue`)."""
