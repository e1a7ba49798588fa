"""Whether a rewording says what the original said."""
