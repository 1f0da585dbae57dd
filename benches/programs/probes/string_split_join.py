import os
def main(n):
    line = "alpha,beta,gamma,delta,epsilon,zeta"
    total = 0
    for _ in range(n):
        total += len(" ".join(reversed(line.split(","))))
    print(total)

main(150_000 // int(os.environ.get("SHRINK", "1")))
