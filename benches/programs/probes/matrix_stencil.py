import os
def main(n):
    grid = [[float(i * j % 7) for i in range(1, 131)] for j in range(1, 131)]
    for _ in range(n):
        for j in range(1, 129):
            for i in range(1, 129):
                grid[j][i] = (grid[j][i - 1] + grid[j][i + 1] + grid[j - 1][i] + grid[j + 1][i]) / 4
    print(round(1000 * grid[59][59]))

main(100 // int(os.environ.get("SHRINK", "1")))
