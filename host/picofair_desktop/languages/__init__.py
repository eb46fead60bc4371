"""The languages that students can read Picofair in: a gettext catalogue for each."""
