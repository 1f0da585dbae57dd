import 'dart:async';
import 'dart:isolate';
import 'dart:typed_data';

import 'blocking_session.dart';
import 'mailbox.dart';
import 'memory.dart';
import 'model.dart';
import 'worker.dart';

/// A Julia process in an isolate of its own, so that it never holds up an app's frames. Calls run in the
/// order in which they are made. Each is as the [BlockingSession]'s of the same name.
final class Session {
  Session._();

  /// `display` sends a value to [output] as an [Artifact], in the first of the [artifactTypes] that it can
  /// be shown in.
  static Future<Session> start({
    Limits limits = const Limits(),
    List<String> artifactTypes = const [],
    String? libraryPath,
  }) async {
    final session = Session._();
    final port = ReceivePort();
    final started = session._waiting[0] = Completer();
    final setup = (
      owner: port.sendPort,
      mailbox: session._mailbox,
      limits: limits,
      artifactTypes: artifactTypes,
      path: libraryPath,
    );
    session._ended = port
        .takeWhile((message) => message != null)
        .forEach(session._receive)
        .then(session._free);
    await Isolate.spawn(Worker.serve, setup, onExit: port.sendPort, debugName: 'julu');
    session._jobs = await started.future as SendPort;
    return session;
  }

  final Arena _arena = Arena(), _lent = Arena();
  late final Mailbox _mailbox = Mailbox(_arena);
  late final SendPort _jobs;
  late final Future<void> _ended;
  final Map<int, Completer<Object?>> _waiting = {};
  final Map<String, FutureOr<Object?> Function(List<Object?>)> _functions = {};
  final StreamController<Output> _output = StreamController.broadcast(sync: true);
  int _jobCount = 0;
  bool _isClosed = false;

  /// Stands for the call of a registered function that Julia is waiting for.
  Object? _hostCall;

  /// All that a call prints or displays comes before its result.
  Stream<Output> get output => _output.stream;

  Future<String> evaluate(String code) => _run((worker) => worker.session.evaluate(code));

  Future<void> runScript(String code, {String name = 'script.jl'}) =>
      _run((worker) => worker.session.runScript(code, name: name));

  Future<void> runCompiled(Uint8List program) => _run((worker) => worker.session.runCompiled(program));

  Future<Object?> invoke(String name, [List<Object?> args = const []]) =>
      _run((worker) => worker.session.invoke(name, args));

  /// [function] runs in this isolate. If it gives a future, Julia waits for that.
  Future<void> register(String name, FutureOr<Object?> Function(List<Object?> args) function) async {
    await _run<void>((worker) => worker.register(name));
    _functions[name] = function;
  }

  Future<Completions> complete(String text) => _run((worker) => worker.session.complete(text));

  Future<bool> isComplete(String code) => _run((worker) => worker.session.isComplete(code));

  Future<void> seed(int seed) => _run((worker) => worker.session.seed(seed));

  Future<void> reset() => _run((worker) => worker.session.reset());

  /// Ends the running call, and those that wait their turn, with a [CancelledException].
  void cancel() {
    if (_isClosed) return;
    _mailbox.lastCancelled = _jobCount;
    if (_hostCall case final call?) _answer(call, 'cancelled', isError: true);
  }

  /// Cancels, and frees the session, which the garbage collector does not.
  Future<void> close() {
    cancel();
    if (!_isClosed) _jobs.send(null);
    _isClosed = true;
    return _ended;
  }

  Future<T> _run<T>(T Function(Worker) work) async {
    if (_isClosed) throw StateError('the session is closed');
    if (_hostCall != null && Zone.current[this] == _hostCall) {
      throw StateError('a session cannot be used from its own callback');
    }
    _jobs.send((number: ++_jobCount, work: work));
    return await (_waiting[_jobCount] = Completer()).future as T;
  }

  void _receive(Object? message) {
    _lent.clear();
    switch (message) {
      case Outcome(:final number, :final value, :final error):
        final waiting = _waiting.remove(number)!;
        error == null ? waiting.complete(value) : waiting.completeError(error);
      case Output():
        _output.add(message);
        _mailbox.put(_lent, null);
      case HostCall(:final name, :final args):
        final call = _hostCall = Object();
        runZoned(() => _callFunction(call, name, args), zoneValues: {this: call});
    }
  }

  Future<void> _callFunction(Object call, String name, List<Object?> args) async {
    try {
      if (_waiting.keys.first <= _mailbox.lastCancelled) throw const CancelledException();
      _answer(call, await _functions[name]!(args));
    } catch (error) {
      _answer(call, '$error', isError: true);
    }
  }

  void _answer(Object call, Object? value, {bool isError = false}) {
    if (_hostCall != call) return;
    _mailbox.put(_lent, value, isError: isError);
    _hostCall = null;
  }

  Future<void> _free(void _) {
    _isClosed = true;
    _mailbox.close();
    _arena.clear();
    _lent.clear();
    return _output.close();
  }
}
