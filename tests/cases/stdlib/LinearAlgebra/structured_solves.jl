using LinearAlgebra
sample(m, n, seed=1) = [mod(seed * 37 + 11i^2 + 7j^3 + 5i * j, 23) - 9.5 for i in 1:m, j in 1:n] + Matrix(I, m, n)
tidy(x::Number) = round(x; digits=7) + zero(x)
tidy(x) = map(tidy, x)
macro check(code)
    return quote
        print($(string(Base.remove_linenums!(code))), " => ")
        try
            print(tidy($(esc(code))))
        catch problem
            showerror(stdout, problem)
        end
        println()
    end
end

A, W, T, b = sample(4, 4), sample(3, 5, 2), sample(7, 3, 3), [1, 2, 3, 4]
S, P, C = A + A', A'A, A + im * sample(4, 4, 5)
H = C + C'
D, U, R, B = Diagonal(b), UpperTriangular(A), Tridiagonal(A), Bidiagonal(A, :L)
Y = SymTridiagonal([4.0, 5, 6, 7], [1.0, 2, 3])

@check D*A
@check A*D
@check D\A
@check A/D
@check U\b
@check U'\b
@check R\b
@check B\b
@check Y\b
@check R*b
@check R*R
@check det(R)
@check det(Y)
@check inv(R)
@check inv(U)
@check lu(R).L
@check ldlt(Y)\b
@check Matrix(D+R)
@check Matrix(Y-2I)
@check [A I;I A]
@check [b' 1; I b]
@check kron(D,[1 2])
@check diagm(1=>[1,2],0=>[3,4,5])
@check normalize(b)
@check dot(b,A,b)
@check tr(A)
@check triu(W,1)
@check sum(Symmetric(A))
@check eigvals(Y)
