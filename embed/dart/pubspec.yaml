name: julu
description: Julia sessions for Dart and Flutter programs.
version: 0.1.0
publish_to: none

environment:
  sdk: ^3.8.0

flutter:
  plugin:
    platforms:
      android:
        ffiPlugin: true
      ios:
        ffiPlugin: true
