"""What a Yonkers pack holds."""
