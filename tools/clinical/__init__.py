"""Work on clinical cases that needs no chat model."""
