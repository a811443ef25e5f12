"""For the teacher: the class report, `collect`, worksheets and exercises."""
