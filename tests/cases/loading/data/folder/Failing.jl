module Failing

error("cannot load")

end
