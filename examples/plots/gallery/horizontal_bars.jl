using Plots

bar(["Rust", "Julia", "Luau", "Python"], [4, 9, 6, 7], orientation = :horizontal, label = "votes", color = :teal)
