/// Dart's values, to and from C's memory.
library;

import 'dart:convert';
import 'dart:ffi';
import 'dart:typed_data';

import 'native.dart';

@Native<Address Function(Size, Size)>(symbol: 'calloc', isLeaf: true)
external Address _calloc(int count, int size);

@Native<Void Function(Pointer)>(symbol: 'free', isLeaf: true)
external void _free(Pointer block);

@Native<Size Function(CString)>(symbol: 'strlen', isLeaf: true)
external int _strlen(CString text);

/// Zeroed memory that is freed all at once.
final class Arena implements Allocator {
  final Set<Pointer> _blocks = {};

  @override
  Pointer<T> allocate<T extends NativeType>(int byteCount, {int? alignment}) {
    final block = _calloc(byteCount + 1, 1);
    if (block == nullptr) throw const OutOfMemoryError();
    _blocks.add(block);
    return block.cast();
  }

  @override
  void free(Pointer pointer) {
    if (_blocks.remove(pointer)) _free(pointer);
  }

  void clear() => _blocks.toList().forEach(free);

  Pointer<Uint8> bytes(Uint8List list) => this<Uint8>(list.length)..asTypedList(list.length).setAll(0, list);

  CString string(String text) {
    if (text.contains('\x00')) throw ArgumentError('code and names cannot hold a NUL character');
    return bytes(utf8.encode(text));
  }

  Pointer<JuluValue> values(List<Object?> values) {
    final start = this<JuluValue>(values.length);
    values.indexed.forEach((entry) => write(start[entry.$1], entry.$2));
    return start;
  }

  void write(JuluValue place, Object? value) {
    void fill(Kind kind, {int integer = 0, double real = 0, Pointer? items, int length = 0}) => place
      ..kind = kind.index
      ..integer = integer
      ..real = real
      ..items = (items ?? nullptr).cast()
      ..length = length;
    bool holds<T>(List<Object?> list) =>
        list is List<T> || list.isNotEmpty && list.every((item) => item is T);

    switch (value) {
      case null:
        fill(Kind.nothing);
      case bool():
        fill(Kind.boolean, integer: value ? 1 : 0);
      case int():
        fill(Kind.integer, integer: value);
      case double():
        fill(Kind.float, real: value);
      case String():
        final encoded = utf8.encode(value);
        fill(Kind.text, items: bytes(encoded), length: encoded.length);
      case List<Object?>(:final length) when holds<int>(value):
        final items = this<Int64>(length)..asTypedList(length).setAll(0, value.cast());
        fill(Kind.integers, items: items, length: length);
      case List<Object?>(:final length) when holds<num>(value):
        final floats = value.cast<num>().map((item) => item.toDouble());
        fill(Kind.floats, items: this<Double>(length)..asTypedList(length).setAll(0, floats), length: length);
      case List<Object?>(:final length) when holds<String>(value):
        fill(Kind.texts, items: values(value), length: length);
      default:
        throw ArgumentError('a ${value.runtimeType} cannot be given to Julia');
    }
  }
}

/// Unlike `utf8.decode`, it keeps a byte-order mark at the start.
String readText(Pointer<Uint8> bytes, int length) {
  final list = bytes.asTypedList(length);
  final hasMark = length >= 3 && list[0] == 0xef && list[1] == 0xbb && list[2] == 0xbf;
  return (hasMark ? '\ufeff' : '') + utf8.decode(list, allowMalformed: true);
}

String readString(CString text) => readText(text, _strlen(text));

Object? readValue(JuluValue value) {
  final JuluValue(:items, :length) = value;
  return switch (Kind.values[value.kind]) {
    Kind.nothing => null,
    Kind.boolean => value.integer != 0,
    Kind.integer => value.integer,
    Kind.float => value.real,
    Kind.text => readText(items.cast(), length),
    Kind.integers => Int64List.fromList(items.cast<Int64>().asTypedList(length)),
    Kind.floats => Float64List.fromList(items.cast<Double>().asTypedList(length)),
    Kind.texts => List<String>.from(readValues(items.cast(), length)),
  };
}

List<Object?> readValues(Pointer<JuluValue> start, int count) =>
    List.generate(count, (index) => readValue(start[index]));
