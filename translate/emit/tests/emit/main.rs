mod limits;
mod model;
mod random;
mod shapes;
mod support;
mod values;
