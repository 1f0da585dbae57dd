// swift-tools-version: 6.0

import PackageDescription

#if os(Linux)
    let library = Target.systemLibrary(name: "CJulu")
#else
    // Made by embed/build-xcframework.
    let library = Target.binaryTarget(name: "CJulu", path: "CJulu.xcframework")
#endif

let package = Package(
    name: "Julu",
    platforms: [.iOS(.v15), .macOS(.v12)],
    products: [.library(name: "Julu", targets: ["Julu"])],
    targets: [
        library,
        .target(name: "Julu", dependencies: ["CJulu"]),
        .executableTarget(name: "Example", dependencies: ["Julu"]),
        .testTarget(name: "JuluTests", dependencies: ["Julu"]),
    ]
)
