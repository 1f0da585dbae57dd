# Expected values: the definitions, worked out for these small cases.
using Graphs, Test
pairs_of(g) = Tuple.(edges(g))

g = path_graph(5)
@test rem_vertex!(g, 2) && pairs_of(g) == [(2, 4), (3, 4)]
@test !rem_vertex!(g, 9) && !add_edge!(g, 1, 9) && !rem_edge!(g, 1, 2) && !has_edge(g, 0, 1)
@test add_edge!(g, 4 => 4) && ne(g) == 3 && num_self_loops(g) == 1 && adjacency_matrix(g)[4, 4] == 2
@test rem_vertex!(g, 1) && pairs_of(g) == [(1, 1), (1, 2), (1, 3)]
d = cycle_digraph(5)
@test rem_vertices!(d, [2, 4]; keep_order=true) == [1, 3, 5] && pairs_of(d) == [(3, 1)]
@test rem_vertices!(cycle_digraph(5), [1, 4]) == [5, 2, 3]
@test pairs_of(merge_vertices(path_graph(5), [2, 4])) == [(1, 2), (2, 3), (2, 4)]
@test SimpleGraph(path_digraph(3)) == path_graph(3) == SimpleGraph([0 1 0; 1 0 1; 0 1 0]) && ne(SimpleDiGraph(path_graph(3))) == 4
@test_throws ArgumentError SimpleGraph([0 1; 0 0])
@test incidence_matrix(path_digraph(3)) == [-1 0; 1 -1; 0 1]
@test nv(SimpleGraph{UInt8}(3)) === 0x03 && !add_vertex!(SimpleGraph{UInt8}(255)) && gdistances(path_graph(0x03), 1) == 0:2
@test neighborhood(path_digraph(5), 3, 1; dir=:in) == [3, 2] && !has_path(path_graph(3), 1, 3; exclude_vertices=[2])
@test is_tree(star_graph(4)) && is_cyclic(cycle_graph(3)) && !is_cyclic(path_graph(3)) && bipartite_map(path_graph(3)) == [1, 2, 1]
@test has_negative_edge_cycle(cycle_digraph(3), fill(-1, 3, 3))
@test_throws Graphs.NegativeCycleError floyd_warshall_shortest_paths(cycle_digraph(3), fill(-1, 3, 3))
@test_throws "negative weight" dijkstra_shortest_paths(path_graph(2), 1, fill(-1, 2, 2))
@test_throws "at least one loop" topological_sort(cycle_digraph(3))
@test topological_sort(path_digraph(20_000)) == 1:20_000

@test ne(erdos_renyi(20, 170; seed=1)) == 170 && ne(erdos_renyi(10, 1.0)) == 45 && ne(erdos_renyi(10, 0.0)) == 0
@test abs(ne(erdos_renyi(200, 0.1; is_directed=true, seed=1)) - 3980) < 300
@test all(==(3), degree(random_regular_graph(20, 3; seed=2))) && all(==(8), degree(random_regular_graph(10, 8; seed=2)))
@test ne(watts_strogatz(30, 4, 0.3; seed=3)) == 60 && ne(barabasi_albert(30, 2; seed=4)) == 56 && is_tree(uniform_tree(30; seed=5))
@test length(connected_components(stochastic_block_model(4, 0, [5, 5]; seed=6))) == 2
@test label_propagation(blockdiag(complete_graph(4), complete_graph(3)); seed=7)[1] == [1, 1, 1, 1, 2, 2, 2]
@test greedy_color(wheel_graph(6); sort_degree=true).num_colors == 4 && randomwalk(path_digraph(3), 1, 10) == 1:3

mktempdir() do folder
    path = joinpath(folder, "wheel.lg")
    savegraph(path, wheel_digraph(5))
    @test loadgraph(path) == wheel_digraph(5)
    write(path, "2,1,u,graph\r\n1,x\r\n")
    @test_throws "line 2" loadgraph(path)
end
println(collect(edges(path_graph(3))), " ", edges(g), " ", repr("text/plain", d))
