import os
def main(n):
    text = "The quick brown fox jumps over 13 lazy dogs. " * n
    vowels = digits = 0
    for c in text:
        if c in "aeiou":
            vowels += 1
        if c.isdigit():
            digits += 1
    print(vowels, digits)

main(60_000 // int(os.environ.get("SHRINK", "1")))
