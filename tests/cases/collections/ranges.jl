include("data/case.jl")

@case (4 in 1:3:10, 5 in 1:3:10, 2.0 in 1:3)
@case 'a':2:'g'
@case 0x01:0x05
@case 0x01:0x02:0x06
@case Int8(1):Int8(5)
@case length(0x01:0x05)
@case big(1):3
@case 1//2:3
@case 10:-3:1
@case 5:1
@case 1:2.5
@case typemax(Int)-1:typemax(Int)
@case length(typemin(Int):3:typemax(Int))
@case last(typemin(Int):7:typemax(Int))
@case (typemin(Int):typemax(Int))[5]
@case Int8(-128):Int8(100):Int8(127)
@case UInt(5):-1:UInt(2)
@case reverse(UInt(1):UInt(3))
@case false:true
@case (1:5)[2:1]
@case (1:5)[[true,false,true,false,true]]
@case ('a':'e')[2:3]
@case ('a':'e') .+ 1
@case (1:3) == [1,2,3]
@case 1:0 == 5:4
@case 1:3 == 1.0:3.0
@case range(1,step=0,length=3)
@case range(1//2,length=3)
@case range(0x1,length=3)
@case range(1.5,length=3,step=1)
@case (1//1:3) .* 2
@case (1:3) .// 2
@case Base.OneTo(3) .+ 1
@case Base.OneTo(5)[Base.OneTo(2)]
@case mod(7, 1:3)
@case 0.0:-1
@case 0.0:Inf
@case first(0.1:0.1:0)
@case step(1.0:3)
