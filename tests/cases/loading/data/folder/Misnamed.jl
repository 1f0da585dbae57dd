module Another end
