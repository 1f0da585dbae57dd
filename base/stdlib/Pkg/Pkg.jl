# There is nothing to manage, and each function says so.
module Pkg

Core.@each f (activate, add, build, develop, instantiate, precompile, resolve, rm, status, test, update) begin
    function f(args...; options...)
        Core.throw_unsupported("Pkg.$(nameof(f))", "Julu downloads nothing; `using` finds the packages that are bundled with it")
    end
end

end
