# How a type is ordered, and how its arithmetic and its ranges behave.

Core.@each Trait (OrderStyle, ArithmeticStyle, RangeStepStyle) begin
    abstract type Trait end
    Trait(x) = Trait(typeof(x))
end

Core.@each (Style, Trait) (
    (Ordered, OrderStyle), (Unordered, OrderStyle), (ArithmeticRounds, ArithmeticStyle), (ArithmeticWraps, ArithmeticStyle),
    (ArithmeticUnknown, ArithmeticStyle), (RangeStepRegular, RangeStepStyle), (RangeStepIrregular, RangeStepStyle),
) begin
    struct Style <: Trait end
end

OrderStyle(T::Type) = T <: Union{Real,AbstractString,Symbol} ? Ordered() : Unordered()
ArithmeticStyle(T::Type) = T <: AbstractFloat ? ArithmeticRounds() : T <: Integer ? ArithmeticWraps() : ArithmeticUnknown()

function RangeStepStyle(R::Type)
    R <: AbstractRange && ArithmeticStyle(eltype(R)) isa ArithmeticWraps && return RangeStepRegular()
    return RangeStepIrregular()
end

Core.eval(Iterators, quote
    function and_iteratorsize(a, b)
        a === b && return a
        return Union{typeof(a),typeof(b)} <: Union{Base.HasLength,Base.HasShape} ? Base.HasLength() : Base.SizeUnknown()
    end

    and_iteratoreltype(a, b) = a === b ? a : Base.EltypeUnknown()
    take_iteratorsize(a) = a isa Base.SizeUnknown ? a : Base.HasLength()

    function zip_iteratorsize(a, b)
        a isa Base.IsInfinite && b isa Base.IsInfinite && return a
        return a isa Base.IsInfinite ? take_iteratorsize(b) : b isa Base.IsInfinite ? take_iteratorsize(a) : and_iteratorsize(a, b)
    end
end)
