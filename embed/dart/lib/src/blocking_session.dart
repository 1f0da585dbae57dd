import 'dart:ffi';
import 'dart:typed_data';

import 'memory.dart';
import 'model.dart';
import 'native.dart';

/// A Julia process whose calls block the isolate that made it. Unlike a `Session`, it runs in slices.
///
/// Values are `null`, [bool], [int], [double], [String], and lists of numbers or of strings. From Julia,
/// lists of numbers are an [Int64List] or a [Float64List].
final class BlockingSession {
  /// `display` sends a value to [onOutput] as an [Artifact], in the first of the [artifactTypes] that it
  /// can be shown in. [shouldCancel] is asked about every 10 ms while code runs. If either throws, the code
  /// is cancelled and the call throws the same.
  BlockingSession({
    Limits limits = const Limits(),
    List<String> artifactTypes = const [],
    void Function(Output)? onOutput,
    bool Function()? shouldCancel,
    String? libraryPath,
  }) : _library = Library(libraryPath) {
    if ([limits.time?.inMicroseconds, limits.memoryBytes, limits.outputBytes].nonNulls.any((n) => n <= 0)) {
      throw ArgumentError('a limit must be positive');
    }
    final write = NativeCallable<Write>.isolateLocal((
      Address _,
      int stream,
      Pointer<Uint8> bytes,
      int length,
    ) {
      _guarded(() => onOutput?.call(Printed(readText(bytes, length), isStderr: stream == stderrStream)));
    });
    final artifact = NativeCallable<TakeArtifact>.isolateLocal((
      Address _,
      CString mime,
      Pointer<Uint8> bytes,
      int length,
    ) {
      _guarded(
        () => onOutput?.call(Artifact(readString(mime), Uint8List.fromList(bytes.asTypedList(length)))),
      );
    });
    final cancels = NativeCallable<ShouldCancel>.isolateLocal(
      (Address _) => (_guarded(() => shouldCancel?.call() ?? false) ?? false) || _thrown != null,
      exceptionalReturn: true,
    );
    final function = NativeCallable<JuluFunction>.isolateLocal(_callFunction, exceptionalReturn: false);
    _callbacks = [write, artifact, cancels, function];
    _function = function.nativeFunction;
    try {
      _use((arena) {
        final (config, session) = (arena<JuluConfig>(), arena<Address>());
        config.ref
          ..write = write.nativeFunction
          ..artifact = artifact.nativeFunction
          ..shouldCancel = cancels.nativeFunction
          ..artifactTypes = arena.string(artifactTypes.join(','))
          ..timeLimit = _seconds(limits.time ?? Duration.zero)
          ..memoryLimit = limits.memoryBytes ?? 0
          ..outputLimit = limits.outputBytes ?? 0;
        _check(_library.create(config, session));
        _session = session.value;
      });
    } catch (_) {
      close();
      rethrow;
    }
  }

  final Library _library;
  late final List<NativeCallable<Function>> _callbacks;
  late final Pointer _function;
  final List<Object? Function(List<Object?>)> _functions = [];

  /// Holds the latest result of one of the functions.
  final Arena _lent = Arena();
  Address _session = nullptr;
  (Object, StackTrace)? _thrown;
  bool _isBusy = false;
  bool _isClosed = false;

  /// Runs code as the prompt does, and gives what that would show of its value.
  String evaluate(String code) => _use((arena) {
    final shown = arena<CString>();
    _check(_library.evaluate(_session, arena.string(code), shown));
    return readString(shown.value);
  });

  /// Runs code as a program, with the scope rules of a file. Errors call the file [name].
  void runScript(String code, {String name = 'script.jl'}) =>
      _use((arena) => _check(_library.runScript(_session, arena.string(code), arena.string(name))));

  /// As [runScript], for the contents of a `.jir` file from `julu --compile`.
  void runCompiled(Uint8List program) =>
      _use((arena) => _check(_library.runCompiled(_session, arena.bytes(program), program.length)));

  /// Readies code for [resume]. Whatever else runs code cancels it.
  void begin(String code) => _use((arena) => _check(_library.begin(_session, arena.string(code))));

  /// Runs what was begun for about this long. Gives what [evaluate] would, or null if there is more to do.
  String? resume(Duration slice) => _use((arena) {
    final shown = arena<CString>();
    return _check(_library.resume(_session, _seconds(slice), shown)) ? readString(shown.value) : null;
  });

  /// Calls a function of `Main`, or with a name such as `A.f`, one of a module there.
  Object? invoke(String name, [List<Object?> args = const []]) => _use((arena) {
    final result = arena<JuluValue>();
    _check(_library.callFunction(_session, arena.string(name), arena.values(args), args.length, result));
    return readValue(result.ref);
  });

  /// Makes [name] a function of `Main`. What [function] throws becomes an `ErrorException` in Julia.
  void register(String name, Object? Function(List<Object?> args) function) => _use((arena) {
    _functions.add(function);
    _check(
      _library.register(_session, arena.string(name), _function, Address.fromAddress(_functions.length - 1)),
    );
  });

  Completions complete(String text) => _use((arena) {
    final (typed, start, candidates) = (arena.string(text), arena<Size>(), arena<JuluValue>());
    _check(_library.complete(_session, typed, start, candidates));
    return (
      start: readText(typed, start.value).length,
      candidates: readValue(candidates.ref) as List<String>,
    );
  });

  /// Whether a prompt should run the code now: it parses, or no more lines could make it.
  bool isComplete(String code) => _use((arena) {
    final answer = arena<Bool>();
    _check(_library.isComplete(_session, arena.string(code), answer));
    return answer.value;
  });

  /// As `Random.seed!`.
  void seed(int seed) => _use((_) => _check(_library.seed(_session, seed)));

  /// Forgets everything but the registered functions.
  void reset() => _use((_) => _check(_library.reset(_session)));

  /// Stops the code that is paused, or from a callback, the code that is running.
  void cancel() {
    if (!_isClosed) _library.cancel(_session);
  }

  /// Frees the session, which the garbage collector does not.
  void close() {
    if (_isClosed) return;
    _use((_) => _library.free(_session));
    _isClosed = true;
    for (final callback in _callbacks) {
      callback.close();
    }
  }

  static double _seconds(Duration time) => time.inMicroseconds / Duration.microsecondsPerSecond;

  T _use<T>(T Function(Arena) work) {
    if (_isClosed) throw StateError('the session is closed');
    if (_isBusy) throw StateError('a session cannot be used from its own callback');
    _isBusy = true;
    final arena = Arena();
    try {
      return work(arena);
    } finally {
      _isBusy = false;
      _thrown = null;
      arena.clear();
      _lent.clear();
    }
  }

  /// An exception cannot pass through C, so it waits for the end of the call.
  T? _guarded<T>(T Function() callback) {
    try {
      return _thrown == null ? callback() : null;
    } catch (error, trace) {
      _thrown = (error, trace);
      return null;
    }
  }

  bool _callFunction(Address number, Pointer<JuluValue> args, int count, Pointer<JuluValue> result) {
    _lent.clear();
    try {
      _lent.write(result.ref, _functions[number.address](readValues(args, count)));
      return true;
    } catch (error) {
      _lent.write(result.ref, '$error');
      return false;
    }
  }

  /// False if the code has been paused.
  bool _check(int number) {
    if (_thrown case (final error, final trace)) Error.throwWithStackTrace(error, trace);
    return switch (Status.values[number]) {
      Status.ok => true,
      Status.paused => false,
      Status.exception => throw _lastError(),
      Status.exited => throw _exit(),
      Status.cancelled => throw const CancelledException(),
      Status.timeLimit => throw const TimeLimitException(),
      Status.outputLimit => throw const OutputLimitException(),
      Status.invalidValue => throw ArgumentError('a time cannot be negative'),
      final status => throw StateError('Julu failed: ${status.name}'),
    };
  }

  ExitException _exit() {
    final status = _lent<Int32>();
    _library.exitStatus(_session, status);
    return ExitException(status.value);
  }

  JuliaException _lastError() {
    final place = _lent<JuluError>();
    _library.lastError(_session, place);
    final JuluError(:message, :typeName, :report, :file, :line, :column, :frames, :frameCount) = place.ref;
    final location = line == 0
        ? null
        : (file: readString(file), line: line, column: column == 0 ? null : column);
    final trace = List<Frame>.generate(frameCount, (index) {
      final JuluFrame(:function, :file, :line, :isInlined) = frames[index];
      return (function: readString(function), file: readString(file), line: line, isInlined: isInlined);
    });
    return JuliaException(readString(message), readString(typeName), readString(report), location, trace);
  }
}
