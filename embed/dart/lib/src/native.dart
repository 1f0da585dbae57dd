/// The declarations of `julu.h`.
library;

import 'dart:ffi';
import 'dart:io';

const int abiVersion = 1;
const int stderrStream = 2;

/// In the order of their numbers.
enum Status {
  ok,
  paused,
  exception,
  exited,
  cancelled,
  timeLimit,
  outputLimit,
  nullPointer,
  invalidUtf8,
  invalidValue,
  busy,
  broken,
}

/// In the order of their numbers.
enum Kind { nothing, boolean, integer, float, text, integers, floats, texts }

typedef Address = Pointer<Void>;
typedef CString = Pointer<Uint8>;
typedef Write = Void Function(Address, Int32, Pointer<Uint8>, Size);
typedef TakeArtifact = Void Function(Address, CString, Pointer<Uint8>, Size);
typedef ShouldCancel = Bool Function(Address);
typedef JuluFunction = Bool Function(Address, Pointer<JuluValue>, Size, Pointer<JuluValue>);

final class JuluConfig extends Struct {
  external Address context;
  external Pointer<NativeFunction<Write>> write;
  external Pointer<NativeFunction<TakeArtifact>> artifact;
  external Pointer<NativeFunction<ShouldCancel>> shouldCancel;
  external CString artifactTypes;
  @Double()
  external double timeLimit;
  @Size()
  external int memoryLimit;
  @Size()
  external int outputLimit;
}

final class JuluValue extends Struct {
  @Int32()
  external int kind;
  @Int64()
  external int integer;
  @Double()
  external double real;
  external Address items;
  @Size()
  external int length;
}

final class JuluFrame extends Struct {
  external CString function;
  external CString file;
  @Uint32()
  external int line;
  @Bool()
  external bool isInlined;
}

final class JuluError extends Struct {
  external CString typeName;
  external CString message;
  external CString report;
  external CString file;
  @Uint32()
  external int line;
  @Uint32()
  external int column;
  external Pointer<JuluFrame> frames;
  @Size()
  external int frameCount;
}

/// Every pointer is passed alike, so one signature serves for each number of them.
final class Library {
  Library(String? path) : _library = DynamicLibrary.open(path ?? _usualPath) {
    final version = _library.lookupFunction<Uint32 Function(), int Function()>('julu_abi_version')();
    if (version != abiVersion) {
      throw UnsupportedError('the Julu library has interface $version, and this package needs $abiVersion');
    }
  }

  static String get _usualPath => switch (Platform.operatingSystem) {
    'ios' => 'CJulu.framework/CJulu',
    'macos' => 'libjulu_c.dylib',
    _ => 'libjulu_c.so',
  };

  final DynamicLibrary _library;

  late final _Two create = _two('julu_new');
  late final void Function(Pointer) free = _library
      .lookupFunction<Void Function(Pointer), void Function(Pointer)>('julu_free');
  late final _Three evaluate = _three('julu_evaluate');
  late final _Three runScript = _three('julu_run_script');
  late final _RunCompiled runCompiled = _library
      .lookupFunction<Int32 Function(Pointer, Pointer, Size), _RunCompiled>('julu_run_compiled');
  late final _Two begin = _two('julu_begin');
  late final _Resume resume = _library.lookupFunction<Int32 Function(Pointer, Double, Pointer), _Resume>(
    'julu_resume',
  );
  late final _One cancel = _one('julu_cancel');
  late final _Two lastError = _two('julu_last_error');
  late final _Two exitStatus = _two('julu_exit_status');
  late final _Call callFunction = _library
      .lookupFunction<Int32 Function(Pointer, Pointer, Pointer, Size, Pointer), _Call>('julu_call');
  late final _Four register = _four('julu_register');
  late final _Four complete = _four('julu_complete');
  late final _Three isComplete = _three('julu_is_complete');
  late final _Seed seed = _library.lookupFunction<Int32 Function(Pointer, Int64), _Seed>('julu_seed');
  late final _One reset = _one('julu_reset');

  _One _one(String name) => _library.lookupFunction<Int32 Function(Pointer), _One>(name);
  _Two _two(String name) => _library.lookupFunction<Int32 Function(Pointer, Pointer), _Two>(name);
  _Three _three(String name) =>
      _library.lookupFunction<Int32 Function(Pointer, Pointer, Pointer), _Three>(name);
  _Four _four(String name) =>
      _library.lookupFunction<Int32 Function(Pointer, Pointer, Pointer, Pointer), _Four>(name);
}

typedef _One = int Function(Pointer);
typedef _Two = int Function(Pointer, Pointer);
typedef _Three = int Function(Pointer, Pointer, Pointer);
typedef _Four = int Function(Pointer, Pointer, Pointer, Pointer);
typedef _RunCompiled = int Function(Pointer, Pointer, int);
typedef _Resume = int Function(Pointer, double, Pointer);
typedef _Call = int Function(Pointer, Pointer, Pointer, int, Pointer);
typedef _Seed = int Function(Pointer, int);
