// An Android library of the Kotlin source and what embed/build-android puts in src/main/jniLibs.
plugins {
    id("com.android.library")
    kotlin("android")
}

android {
    namespace = "julu"
    compileSdk = 35
    defaultConfig {
        minSdk = 24
        consumerProguardFiles("consumer-rules.pro")
    }
}

kotlin.jvmToolchain(17)
