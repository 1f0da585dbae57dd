"Queues, heaps, sorted containers, counters and other containers."
module DataStructures

using OrderedCollections
using Base.Order: Ordering, Forward, Reverse, ForwardOrdering, ReverseOrdering, lt

export OrderedDict, OrderedSet, LittleDict, freeze, Ordering, Forward, Reverse,
    Deque, Stack, Queue, CircularDeque, CircularBuffer, capacity, enqueue!, dequeue!, dequeue_pair!,
    AbstractHeap, BinaryHeap, BinaryMinHeap, BinaryMaxHeap, MutableBinaryHeap, MutableBinaryMinHeap,
    MutableBinaryMaxHeap, update!, top_with_handle, extract_all!, extract_all_rev!, nlargest, nsmallest,
    heapify, heapify!, heappush!, heappop!, isheap, PriorityQueue,
    Accumulator, counter, inc!, dec!, reset!, DefaultDict, DefaultOrderedDict, MultiDict,
    SortedDict, SortedSet, SortedMultiDict, deref, deref_key, deref_value, advance, regress, status, startof,
    searchsortedafter, pastendsemitoken, beforestartsemitoken, inclusive, exclusive, orderobject,
    IntDisjointSet, IntDisjointSets, DisjointSet, DisjointSets, find_root!, in_same_set, num_groups, root_union!,
    Trie, subtrie, keys_with_prefix, LinkedList, Nil, Cons, nil, cons, head, tail, list,
    FenwickTree, incdec!, prefixsum, find_prefixes, top, BinaryMinMaxHeap, popmin!, popmax!, popall!, MutableLinkedList,
    AVLTree, RBTree, SplayTree, sorted_rank, RobinDict, OrderedRobinDict, SwissDict, SparseIntSet, LittleSet

include("queues.jl")
include("heap_order.jl")
include("heaps.jl")
include("dicts.jl")
include("sorted.jl")
include("trees.jl")
include("search_trees.jl")
include("mutable_list.jl")

# These differ from the containers that stand for them only in how they are laid out in memory.
const RobinDict, SwissDict, OrderedRobinDict, SparseIntSet = Dict, Dict, OrderedDict, OrderedSet{Int}
const FasterForward, FasterReverse = ForwardOrdering, ReverseOrdering{ForwardOrdering}

end
