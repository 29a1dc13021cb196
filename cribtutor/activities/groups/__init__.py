"""A class or a club: its list of names, marked worksheets, reports and tournaments."""
