import 'dart:typed_data';

/// Time and output are counted afresh for each evaluation or call.
final class Limits {
  const Limits({this.time, this.memoryBytes, this.outputBytes});

  final Duration? time;

  /// Past it, allocation throws Julia's `OutOfMemoryError`.
  final int? memoryBytes;
  final int? outputBytes;
}

sealed class Output {}

/// What the code printed.
final class Printed implements Output {
  const Printed(this.text, {required this.isStderr});

  final String text;
  final bool isStderr;
}

/// A plot, a picture or rich text.
final class Artifact implements Output {
  const Artifact(this.mime, this.bytes);

  final String mime;
  final Uint8List bytes;
}

/// The index in the text of the word at its end, and what could replace that word.
typedef Completions = ({int start, List<String> candidates});

/// Lines and columns count from 1. Only a syntax error has a column.
typedef Location = ({String file, int line, int? column});

typedef Frame = ({String function, String file, int line, bool isInlined});

/// Why there is no result. The session can be used after any of these.
sealed class JuluException implements Exception {
  const JuluException(this.message);

  final String message;

  @override
  String toString() => message;
}

/// The code threw.
final class JuliaException extends JuluException {
  const JuliaException(super.message, this.typeName, this.report, this.location, this.trace);

  final String typeName;

  /// The message with its stack trace, as Julia prints them.
  final String report;

  /// The syntax error, or the innermost line of the program's own code.
  final Location? location;

  /// Innermost first.
  final List<Frame> trace;
}

final class ExitException extends JuluException {
  const ExitException(this.status) : super('the code exited with status $status');

  final int status;
}

final class CancelledException extends JuluException {
  const CancelledException() : super('the code was cancelled');
}

final class TimeLimitException extends JuluException {
  const TimeLimitException() : super('the code ran past its time limit');
}

final class OutputLimitException extends JuluException {
  const OutputLimitException() : super('the code wrote more than its output limit');
}
