/// The isolate in which a `Session` runs, and the messages between them.
library;

import 'dart:isolate';

import 'blocking_session.dart';
import 'mailbox.dart';
import 'model.dart';

typedef Setup = ({SendPort owner, Mailbox mailbox, Limits limits, List<String> artifactTypes, String? path});

/// To the worker. Null tells it to end.
typedef Job = ({int number, Object? Function(Worker) work});

/// From the worker, for each job. That of number 0, the start, gives the port for jobs.
typedef Outcome = ({int number, Object? value, Object? error});

/// From the worker, which then waits at the mailbox, as it does after an [Output].
typedef HostCall = ({String name, List<Object?> args});

final class Worker {
  Worker._(this._setup) {
    session = BlockingSession(
      limits: _setup.limits,
      artifactTypes: _setup.artifactTypes,
      libraryPath: _setup.path,
      onOutput: _ask,
      shouldCancel: () => _isCancelled,
    );
  }

  final Setup _setup;
  late final BlockingSession session;
  int _running = 0;

  bool get _isCancelled => _running <= _setup.mailbox.lastCancelled;

  static Future<void> serve(Setup setup) async {
    final jobs = ReceivePort();
    Worker? worker;
    setup.owner.send(
      _outcome(0, () {
        worker = Worker._(setup);
        return jobs.sendPort;
      }),
    );
    if (worker case final worker?) {
      await for (final job in jobs.takeWhile((job) => job != null).cast<Job>()) {
        setup.owner.send(_outcome(job.number, () => worker._run(job)));
      }
      worker.session.close();
    }
    jobs.close();
  }

  static Outcome _outcome(int number, Object? Function() work) {
    try {
      return (number: number, value: work(), error: null);
    } catch (error) {
      return (number: number, value: null, error: error);
    }
  }

  Object? _run(Job job) {
    _running = job.number;
    try {
      if (!_isCancelled) return job.work(this);
    } on JuliaException {
      // Cancelling makes a function of the host fail.
      if (!_isCancelled) rethrow;
    }
    throw const CancelledException();
  }

  void register(String name) => session.register(name, (args) => _ask((name: name, args: args)));

  Object? _ask(Object request) {
    _setup.owner.send(request);
    try {
      return _setup.mailbox.take();
    } finally {
      if (_isCancelled) session.cancel();
    }
  }
}
