using Plots

pie(["Nitrogen", "Oxygen", "Argon", "Other"], [70, 21, 6, 3], title = "A mixture")
