# Julu has no network, and each function says so.
module Sockets

Core.@each f (accept, connect, getaddrinfo, getipaddr, listen, listenany, TCPSocket, UDPSocket) begin
    export f
    f(args...; options...) = Core.throw_unsupported("Sockets.$(nameof(f))", "Julu has no network")
end

end
