import 'dart:ffi';

import 'memory.dart';
import 'native.dart';

@Native<Int Function(Pointer<Int>)>(symbol: 'pipe')
external int _pipe(Pointer<Int> ends);

@Native<IntPtr Function(Int, Pointer<Uint8>, Size)>(symbol: 'read')
external int _read(int end, Pointer<Uint8> bytes, int count);

@Native<IntPtr Function(Int, Pointer<Uint8>, Size)>(symbol: 'write')
external int _write(int end, Pointer<Uint8> bytes, int count);

@Native<Int Function(Int)>(symbol: 'close')
external int _close(int end);

final class _Shared extends Struct {
  external JuluValue reply;
  @Int64()
  external int lastCancelled;
}

/// How a session's isolate hears from its owner while it is inside C, where no port can reach it.
/// A copy in another isolate is the same mailbox.
final class Mailbox {
  /// It lasts until [close], and until the arena is cleared.
  factory Mailbox(Arena arena) {
    final ends = arena<Int>(2);
    if (_pipe(ends) != 0) throw StateError('Julu could not make a pipe');
    return Mailbox._(ends[0], ends[1], arena<_Shared>().address, arena<Uint8>(2).address);
  }

  Mailbox._(this._readEnd, this._writeEnd, this._sharedAddress, this._signalsAddress);

  final int _readEnd, _writeEnd, _sharedAddress, _signalsAddress;

  _Shared get _shared => Pointer<_Shared>.fromAddress(_sharedAddress).ref;

  /// The byte that is written, and the byte that is read.
  Pointer<Uint8> get _signals => Pointer.fromAddress(_signalsAddress);

  /// The calls up to this number are to stop.
  int get lastCancelled => _shared.lastCancelled;
  set lastCancelled(int number) => _shared.lastCancelled = number;

  /// The arena must not be cleared until the value has been taken.
  void put(Arena arena, Object? value, {bool isError = false}) {
    arena.write(_shared.reply, value);
    _signals.value = isError ? 1 : 0;
    _write(_writeEnd, _signals, 1);
  }

  /// Waits for a value, and throws it if it is an error.
  Object? take() {
    // A signal, such as the profiler's, ends the wait early.
    while (_read(_readEnd, _signals + 1, 1) != 1) {}
    final value = readValue(_shared.reply);
    return _signals[1] == 0 ? value : throw value!;
  }

  void close() => [_readEnd, _writeEnd].forEach(_close);
}
