"""Sokoban collections: the `.xsb` and `.sok` files that other programs read and write.

`reader` goes through four steps: classify the lines, group rows into boards, parse the text between
boards into remarks, and decide which board each remark is about (`placement`, by `costs`).
"""
