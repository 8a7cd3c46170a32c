"""The drawings that only Yonkers needs."""
