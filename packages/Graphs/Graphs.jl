"Graphs, and algorithms on them."
module Graphs

using DataStructures: IntDisjointSets, heappop!, heappush!, in_same_set
using LinearAlgebra: eigen, eigvals, issymmetric, norm
using Random: AbstractRNG, Xoshiro, default_rng, randperm, shuffle!
using SparseArrays: sparse, spdiagm
import SparseArrays: blockdiag

export AbstractGraph, AbstractEdge, AbstractEdgeIter, Edge, Graph, DiGraph, SimpleGraph, SimpleDiGraph,
    SimpleGraphFromIterator, SimpleDiGraphFromIterator, src, dst, nv, ne, vertices, edges, edgetype, is_directed,
    is_ordered, has_vertex, has_edge, add_vertex!, add_vertices!, add_edge!, rem_vertex!, rem_vertices!, rem_edge!,
    neighbors, inneighbors, outneighbors, all_neighbors, common_neighbors, degree, indegree, outdegree,
    Δ, δ, Δin, δin, Δout, δout, degree_histogram, density, has_self_loops, num_self_loops, weights,
    complement, blockdiag, difference, symmetric_difference, tensor_product, cartesian_product, crosspath,
    induced_subgraph, egonet, merge_vertices, line_graph, savegraph, loadgraph,
    complete_graph, complete_digraph, complete_bipartite_graph, complete_multipartite_graph, turan_graph,
    star_graph, star_digraph, path_graph, path_digraph, cycle_graph, cycle_digraph, wheel_graph, wheel_digraph,
    grid, binary_tree, ladder_graph, circular_ladder_graph, barbell_graph, lollipop_graph, smallgraph,
    erdos_renyi, watts_strogatz, barabasi_albert, random_regular_graph, stochastic_block_model, uniform_tree,
    random_tournament_digraph, randomwalk, bfs_tree, bfs_parents, dfs_tree, dfs_parents, BFSIterator, DFSIterator,
    gdistances, has_path, neighborhood, neighborhood_dists, is_cyclic, is_tree, is_bipartite, bipartite_map,
    topological_sort, topological_sort_by_dfs, connected_components, is_connected, weakly_connected_components,
    is_weakly_connected, strongly_connected_components, is_strongly_connected, condensation, attracting_components,
    articulation, bridges, biconnected_components, transitiveclosure, transitiveclosure!, transitivereduction,
    cycle_basis, simplecycles, all_simple_paths, dijkstra_shortest_paths, bellman_ford_shortest_paths,
    floyd_warshall_shortest_paths, johnson_shortest_paths, yen_k_shortest_paths, a_star, enumerate_paths,
    has_negative_edge_cycle, eccentricity, diameter, radius, center, periphery, kruskal_mst, prim_mst, mincut,
    degree_centrality, indegree_centrality, outdegree_centrality, closeness_centrality, betweenness_centrality,
    eigenvector_centrality, katz_centrality, pagerank, core_number, k_core, k_shell, triangles, local_clustering,
    local_clustering_coefficient, global_clustering_coefficient, modularity, assortativity, label_propagation,
    maximal_cliques, greedy_color, adjacency_matrix, laplacian_matrix, incidence_matrix, adjacency_spectrum,
    laplacian_spectrum

include("interface.jl")
include("simple.jl")
include("operators.jl")
include("generators.jl")
include("random.jl")
include("traversal.jl")
include("connectivity.jl")
include("cycles.jl")
include("paths.jl")
include("trees.jl")
include("matrices.jl")
include("centrality.jl")
include("communities.jl")
include("files.jl")

end
