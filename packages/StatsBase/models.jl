# The names that a statistical model extends, and what follows from them.

abstract type StatisticalModel end
abstract type RegressionModel <: StatisticalModel end

function coef end
function coefnames end
function confint end
function deviance end
function dof_residual end
function fit! end
function fitted end
function nobs end
function nulldeviance end
function predict end
function residuals end
function response end
function vcov end

stderror(model::StatisticalModel) = sqrt.(diag(vcov(model)))
aic(model::StatisticalModel) = 2dof(model) - 2loglikelihood(model)
aicc(model::StatisticalModel) = (k = dof(model); aic(model) + 2k * (k + 1) / (nobs(model) - k - 1))
bic(model::StatisticalModel) = dof(model) * log(nobs(model)) - 2loglikelihood(model)

function r2 end
function adjr2 end
