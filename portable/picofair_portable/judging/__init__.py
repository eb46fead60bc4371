"""Compares those reports with the teacher's answer, and gives each rule a verdict."""
