"""The rules that a Yonkers pack must keep."""
