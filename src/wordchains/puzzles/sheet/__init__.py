"""The worksheet and its key.

What a sheet says (`content`) and how large its parts are (`layout`) are worked out once, as plain
data. Typst draws that data as a PDF (`pdf`), and the page draws it for the browser to print.
"""
