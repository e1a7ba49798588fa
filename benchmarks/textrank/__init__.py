"""How often the blanks are the terms that authors chose, and how long they take."""
