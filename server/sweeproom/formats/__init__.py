"""Board files, in and out."""
