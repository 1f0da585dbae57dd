module ShapesSparseExt

using Shapes, SparseArrays

Shapes.describe(A::SparseMatrixCSC) = "$(nnz(A)) dots"

__init__() = println("the extension is ready")

end
