module Study

import Inner

answer() = 2Inner.half()

end
