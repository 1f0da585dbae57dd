# julu_jni.c finds these by name.
-keep class julu.Native { *; }
-keep class julu.Wire { *; }
