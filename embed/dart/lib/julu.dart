/// Julia sessions for Dart and Flutter programs. Start with [Session].
library;

export 'src/blocking_session.dart' show BlockingSession;
export 'src/model.dart';
export 'src/session.dart' show Session;
