"""The papers' tables, figures and claims, with our measurements beside the published ones."""
