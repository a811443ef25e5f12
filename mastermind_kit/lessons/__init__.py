"""The lessons: finding and copying them, linking to them, and running one as a page."""
