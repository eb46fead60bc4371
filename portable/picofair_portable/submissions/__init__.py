"""Turns the files that a teacher downloads into one submission for each student.

`reading` lists and reads them. `sites` says whose a file is if a school's site named it, and
`folders` if none did. `routing` says which exercise it is for, and `courses` shares out a
student's files by that. `grouping` makes the submissions, and `rows` joins each to its result.
"""
