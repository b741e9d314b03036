"""A view of a game in, a picture and its text twin out."""

from render.pictures import Picture, picture, sheets

__all__ = ["Picture", "picture", "sheets"]
