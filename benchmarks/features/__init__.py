"""Every feature, timed through the command line and the page with the real model."""
