import os
class Node:
    def __init__(self, key):
        self.key, self.left, self.right = key, None, None
def insert(node, key):
    if node is None:
        return Node(key)
    if key < node.key:
        node.left = insert(node.left, key)
    else:
        node.right = insert(node.right, key)
    return node
def height(node):
    return 0 if node is None else 1 + max(height(node.left), height(node.right))
def main(n):
    root, seed = None, 1
    for _ in range(n):
        seed = seed * 48271 % 2147483647
        root = insert(root, seed)
    print(height(root))

main(150_000 // int(os.environ.get("SHRINK", "1")))
