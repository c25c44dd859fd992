"""The two kinds of one sea: Baby Shark, which is Baekjoon 16236, and the fastest hunt."""
