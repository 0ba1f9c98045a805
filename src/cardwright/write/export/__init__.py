"""The files that other programs and print shops take.

To add a target, write a module here with a function `export_files(given: ExportInput) -> ExportFiles`,
and give it a row in `model/export_targets.py`.
"""
