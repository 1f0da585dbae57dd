# Expected values: networkx.
using Graphs, Printf
row(label, xs) = println(label, ": ", join((x isa AbstractFloat ? @sprintf("%.6f", x + 1e-9) : string(x) for x in xs), " "))
sets(label, parts) = row(label, sort([sort(part) for part in parts]))
ends(list) = sort([[minmax(src(e), dst(e))...] for e in list])

g = smallgraph(:karate)
w = [1.0 + (u * v + u + v) % 7 for u in 1:34, v in 1:34]
row("degrees", degree(g))
row("betweenness", betweenness_centrality(g))
row("weighted betweenness", betweenness_centrality(g, w; normalize=false))
row("closeness", closeness_centrality(g))
row("eigenvector", eigenvector_centrality(g))
row("katz", katz_centrality(g, 0.1))
row("pagerank", pagerank(g, 0.85, 1000, 1e-14))
row("cores", core_number(g))
row("clustering", local_clustering_coefficient(g))
row("summary", [global_clustering_coefficient(g), assortativity(g), density(g), modularity(g, [1 + v % 3 for v in 1:34])])
row("spectrum", laplacian_spectrum(g))
row("eccentricity", eccentricity(g, w))
state = dijkstra_shortest_paths(g, 17, w)
row("distances", state.dists)
row("path counts", state.pathcounts)
row("a star", [sum(w[src(e), dst(e)] for e in a_star(g, 17, v, w); init=0.0) for v in 1:34])
row("yen", yen_k_shortest_paths(g, 17, 27, w, 6).dists)
row("trees", [sum(w[src(e), dst(e)] for e in tree) for tree in (kruskal_mst(g, w), prim_mst(g, w), kruskal_mst(g, w; minimize=false))])
row("cut", [mincut(g, w)[2], mincut(barbell_graph(4, 5))[2] / 1])
sets("cliques", maximal_cliques(g))
sets("blocks", [unique(reduce(vcat, ends(block))) for block in biconnected_components(g)])
row("cut vertices and bridges", [articulation(g); ends(bridges(g))])
row("counts", [length(cycle_basis(g)), count(Returns(true), all_simple_paths(g, 1, 34; cutoff=4)), ne(line_graph(g)), ne(complement(g)), ne(egonet(g, 17, 2))])
row("breadth first", BFSIterator(g, 5))
row("depth first", DFSIterator(g, 5))

d = SimpleDiGraph([Edge(u, v) for u in 1:12 for v in 1:12 if u != v && (3u^2 + 5v + u * v) % 11 < 2])
# Differences of heights make some weights negative, but no cycle.
c = [1.0 + (u + 2v) % 5 + (u % 4 - v % 4) * 2 for u in 1:12, v in 1:12]
sets("strong", strongly_connected_components(d))
sets("attracting", attracting_components(d))
row("cycles", sort(simplecycles(d)))
row("closure", [ne(transitiveclosure(d)), ne(condensation(d)), ne(transitivereduction(transitiveclosure(condensation(d))))])
row("bellman ford", bellman_ford_shortest_paths(d, 1, c).dists)
row("floyd warshall", floyd_warshall_shortest_paths(d, c).dists[2, :])
row("johnson", johnson_shortest_paths(d, c).dists[3, :])
row("directed betweenness", betweenness_centrality(d))
row("directed pagerank", pagerank(d, 0.85, 1000, 1e-14))

for name in (:bull, :diamond, :house, :housex, :tetrahedral, :octahedral, :cubical, :petersen, :krackhardtkite, :heawood,
             :moebiuskantor, :pappus, :desargues, :dodecahedral)
    row(name, ends(edges(smallgraph(name))))
end
p, q = path_graph(3), cycle_graph(4)
for h in (cartesian_product(p, q), tensor_product(p, q), grid([3, 2]), ladder_graph(3), circular_ladder_graph(4), lollipop_graph(3, 2),
          wheel_graph(5), binary_tree(3), complete_bipartite_graph(2, 3), turan_graph(7, 3))
    row("generated", ends(edges(h)))
end
