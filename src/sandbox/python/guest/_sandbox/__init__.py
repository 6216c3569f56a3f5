"""What only the sandbox needs, around the `snakeyard` package."""
