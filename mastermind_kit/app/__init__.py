"""Names that released notebooks and hub configurations hold. They must stay where they are."""
