"""The rules of the game as checks. Each stands alone, so that one run finds every fault."""
