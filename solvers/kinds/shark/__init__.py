"""Baby Shark: Baekjoon 16236."""
