// Holds the libraries that embed/build-android puts in src/main/jniLibs.
plugins { id("com.android.library") }

android {
    namespace = "julu.dart"
    compileSdk = 35
    defaultConfig.minSdk = 24
}
