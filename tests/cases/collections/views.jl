include("data/case.jl")

A = reshape(collect(1:24), 2, 3, 4)
M = [1.0 2 3; 4 5 6]
v = [3, 1, 2, 5]

@case view(A,:,2,:)
@case view(A,2,:,3)
@case view(A,:,:,2)
@case view(A,:,2:3,2)
@case view(A,3:9)
@case view(view(A,:,2,:),1,2:3)
@case view(v,2:3,1)
@case view(v,2:3,1:1)
@case view(M,1,2)
@case view(M,M .> 2)
@case view(v,4:-2:1)
@case view(1:10,2:3)
@case strides(view(A,2,:,1:2:3))
@case @view v[2:end]
@case @views M[1,2:end] .+ M[end,begin:2]
@case let a=collect(1:5); @views a[2:end] .= a[1:end-1]; a end
@case let a=collect(1:5); @views a[2:3] .+= a[1:2]; @views a[1] += 1; a end
@case let a=copy(M); a[:,1] = [7,8]; a[1,:] .= 0; a[a .> 5] .= 1; a end
@case let a=copy(M); @views a[1,:] .= a[2,:]; @views a[:,2:3] .= a[:,1:2] .* 2; a end
@case view(reshape(collect(1:8),2,2,2), [true false; false true], 2)
@case view([1 2;3 4], [1 2;2 1], 1)
@case view(view([1 2;3 4], [1 2;2 1], 1), 1, :)
@case view(fill(1))
@case view([1 2;3 4], :)
@case view([1 2;3 4], 3)
@case view([1,2,3], 2:1)
@case view([1 2;3 4], CartesianIndices((1:1,1:2)))
@case let a=[1 2;3 4]; a .= a'; a end
@case let a=[1,2,3]; a[[3,2,1]] = a; a end
@case let a=[1,2,3]; a .= view(a,3:-1:1); a end
@case reinterpret(UInt8,Int16[1,258])
@case reinterpret(Int32,UInt8[1,2,3,4])
@case reinterpret(reshape,Int,[(1,2),(3,4)])
@case let a=[1,2]; reinterpret(UInt8,a)[2]=1; a end
