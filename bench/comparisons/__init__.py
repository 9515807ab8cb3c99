"""One module for each comparison. A name that starts with an underscore is shared code."""
