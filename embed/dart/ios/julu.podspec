# Holds the framework that embed/build-xcframework puts here.
Pod::Spec.new do |spec|
  spec.name = 'julu'
  spec.version = '0.1.0'
  spec.summary = 'Julia sessions for Flutter apps.'
  spec.homepage = '.'
  spec.authors = 'The Julu project'
  spec.license = { type: 'MIT' }
  spec.source = { path: '.' }
  spec.platform = :ios, '15.0'
  spec.vendored_frameworks = 'CJulu.xcframework'
end
