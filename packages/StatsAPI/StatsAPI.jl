# Functions that several statistics packages extend, so that loading them together brings no clash of names.
module StatsAPI

function describe end
function dof end
function entropy end
function fit end
function kldivergence end
function kurtosis end
function loglikelihood end
function mode end
function modes end
function params end
function skewness end

end
