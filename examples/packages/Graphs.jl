# Who holds Zachary's karate club together?
using Graphs

club = smallgraph(:karate)
display(club)
println("Degrees of separation: at most ", diameter(club))

between = betweenness_centrality(club)
for member in sortperm(between; rev=true)[1:3]
    println("Member $member has $(degree(club, member)) friends and is on $(round(Int, 100between[member]))% of shortest paths")
end
println("From 17 to 27: ", join(enumerate_paths(dijkstra_shortest_paths(club, 17), 27), " → "))
println("Largest clique: ", argmax(length, maximal_cliques(club)))
