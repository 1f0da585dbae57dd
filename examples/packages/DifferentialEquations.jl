# Twenty futures of one share price.
using DifferentialEquations, Plots

price = SDEProblem((u, p, t) -> 0.05u, (u, p, t) -> 0.2u, 100.0, (0.0, 5.0))
futures = solve(EnsembleProblem(price), EM(); dt=0.02, trajectories=20)
display(plot(futures; title="Geometric Brownian motion", xlabel="years", alpha=0.7))
