// A plain program, so that it needs no package: `dart run test/session_test.dart`.

import 'dart:async';
import 'dart:convert';
import 'dart:io';
import 'dart:typed_data';

import 'package:julu/julu.dart';

void expect(Object? actual, Object? expected) {
  if ('$actual' != '$expected') throw StateError('expected $expected, got $actual');
}

Future<E> thrown<E extends Object>(FutureOr<void> Function() work) async {
  try {
    await work();
  } on E catch (error) {
    return error;
  }
  throw StateError('expected a $E');
}

String describe(Output output) => switch (output) {
  Printed(:final text, :final isStderr) => '${isStderr ? 2 : 1}$text',
  Artifact(:final mime, :final bytes) => '$mime ${utf8.decode(bytes)}',
};

Future<void> evaluatesAndStreams(Session julia) async {
  final seen = <String>[];
  julia.output.map(describe).listen(seen.add);
  expect(await julia.evaluate('x = 2; print("🦊"); display(HTML("<b>")); print(stderr, x); x // 4'), '1//2');
  expect(seen, ['1🦊', 'text/html <b>', '22']);
  await julia.runScript('name = @__FILE__', name: 'mine.jl');
  expect(await julia.evaluate('name'), '"mine.jl"');
  expect(await julia.complete('"🦊" * uppercasef'), (start: 7, candidates: ['uppercasefirst']));
  expect([await julia.isComplete('if true'), await julia.isComplete('1')], [false, true]);
  await julia.runCompiled(
    File.fromUri(Platform.script.resolve('../../../tests/jir/version_1.jir')).readAsBytesSync(),
  );
  expect(await julia.invoke('twice', [2]), 4);
  await julia.reset();
  await julia.seed(1);
  expect(await julia.evaluate('@isdefined(x), rand()'), '(false, 0.07336635446929285)');
}

Future<void> exchangesValues(Session julia) async {
  await julia.register('echo', (args) => Future.delayed(Duration.zero, () => args.single));
  final lists = [
    Int64List.fromList([1, -2]),
    Float64List(0),
    Float64List.fromList([0.5]),
    ['é', ''],
  ];
  for (final value in [null, true, -1 << 63, double.nan, '\ufeff🦊\x00', ...lists]) {
    final echoed = await julia.invoke('echo', [value]);
    expect((echoed, echoed.runtimeType), (value, value.runtimeType));
  }
  expect(
    await julia.invoke('sum', [
      [1, 0.5],
    ]),
    1.5,
  );
  await thrown<ArgumentError>(() => julia.invoke('echo', [{}]));
  await thrown<ArgumentError>(() => julia.evaluate('1\x00+ 1'));
  expect(await julia.evaluate('try echo() catch e; e.msg end'), '"Bad state: No element"');
  await julia.register('nested', (_) => julia.evaluate('1'));
  expect((await thrown<JuliaException>(() => julia.invoke('nested'))).message.contains('own callback'), true);
}

Future<void> reportsErrors(Session julia) async {
  final error = await thrown<JuliaException>(() => julia.evaluate('\nf() = error("no")\nf()'));
  expect((error.typeName, error.message), ('ErrorException', 'no'));
  expect(error.location, (file: 'In[1]', line: 2, column: null));
  expect(error.report.contains('Stacktrace') && error.trace.any((frame) => frame.function == 'f'), true);
  expect((await thrown<JuliaException>(() => julia.evaluate('(2, 3]'))).location?.column, 6);
  expect((await thrown<ExitException>(() => julia.evaluate('exit(3)'))).status, 3);
}

Future<void> cancels(Session julia) async {
  Future<void> stops(String code) => thrown<CancelledException>(() => julia.evaluate(code));
  final calls = [stops('print(1); while true end'), stops('queued = 1')];
  await julia.output.first;
  julia.cancel();
  await Future.wait(calls);
  await julia.register('stall', (_) {
    Timer.run(julia.cancel);
    return Completer<void>().future;
  });
  await stops('stall()');
  expect(await julia.evaluate('@isdefined queued'), 'false');
  await Future.wait([stops('while true end'), julia.close()]);
  await thrown<StateError>(() => julia.evaluate('1'));
}

Future<void> keepsToLimits() async {
  var julia = await Session.start(limits: const Limits(memoryBytes: 32 << 20, outputBytes: 10));
  await thrown<OutputLimitException>(() => julia.evaluate('while true print(1) end'));
  expect((await thrown<JuliaException>(() => julia.evaluate('zeros(10^7)'))).typeName, 'OutOfMemoryError');
  await julia.close();
  julia = await Session.start(limits: const Limits(time: Duration(milliseconds: 50)));
  await thrown<TimeLimitException>(() => julia.evaluate('while true end'));
  await julia.close();
  await thrown<ArgumentError>(() => Session.start(limits: const Limits(outputBytes: 0)));
  await thrown<ArgumentError>(() => Session.start(libraryPath: './absent.so'));
}

Future<void> runsInSlices() async {
  const slice = Duration(milliseconds: 1);
  var isDone = false;
  final julia = BlockingSession(onOutput: (_) => throw const FormatException())
    ..register('is_done', (_) => isDone)
    ..begin('while !is_done() end; :ended');
  expect(julia.resume(slice), null);
  isDone = true;
  expect(julia.resume(const Duration(minutes: 1)), ':ended');
  julia
    ..begin('while true end')
    ..cancel();
  await thrown<CancelledException>(() => julia.resume(slice));
  await thrown<FormatException>(() => julia.evaluate('print(1); while true end'));
  julia.close();
}

Future<void> main() async {
  for (final test in [evaluatesAndStreams, exchangesValues, reportsErrors, cancels]) {
    final julia = await Session.start(artifactTypes: ['text/html']);
    await test(julia);
    await julia.close();
  }
  await keepsToLimits();
  await runsInSlices();
  print('Dart: passed');
}
