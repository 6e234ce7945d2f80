"""Shots and melees, and what becomes of those who lose them."""
