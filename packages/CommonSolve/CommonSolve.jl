# Functions that several solver packages extend, so that loading them together brings no clash of names.
module CommonSolve

function init end
function solve end
function solve! end
function step! end

end
