import CJulu

/// A value that Swift and Julia can give each other.
public enum Value: Equatable, Sendable {
    case nothing
    case bool(Bool)
    case int(Int)
    case float(Double)
    case text(String)
    case ints([Int])
    case floats([Double])
    case texts([String])
}

extension Value: ExpressibleByBooleanLiteral, ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral,
    ExpressibleByStringInterpolation
{
    public init(booleanLiteral value: Bool) { self = .bool(value) }
    public init(integerLiteral value: Int) { self = .int(value) }
    public init(floatLiteral value: Double) { self = .float(value) }
    public init(stringLiteral value: String) { self = .text(value) }
}

extension JuluValue {
    private func elements<T>(_: T.Type) -> UnsafeBufferPointer<T> {
        UnsafeBufferPointer(start: items?.assumingMemoryBound(to: T.self), count: length)
    }

    private var text: String { String(decoding: elements(UInt8.self), as: UTF8.self) }

    var texts: [String] { elements(JuluValue.self).map(\.text) }

    var value: Value {
        switch kind {
        case JULU_BOOL: .bool(integer != 0)
        case JULU_INT: .int(Int(integer))
        case JULU_FLOAT: .float(real)
        case JULU_TEXT: .text(text)
        case JULU_INTS: .ints(elements(Int64.self).map(Int.init))
        case JULU_FLOATS: .floats(Array(elements(Double.self)))
        case JULU_TEXTS: .texts(texts)
        default: .nothing
        }
    }
}

/// Owns what the values that C has been given point to.
final class Loans {
    private var blocks: [UnsafeRawPointer] = []

    deinit {
        for block in blocks { block.deallocate() }
    }

    func lend(_ value: Value) -> JuluValue {
        switch value {
        case .nothing: JuluValue()
        case .bool(let truth):
            JuluValue(kind: JULU_BOOL, integer: truth ? 1 : 0, real: 0, items: nil, length: 0)
        case .int(let int): JuluValue(kind: JULU_INT, integer: Int64(int), real: 0, items: nil, length: 0)
        case .float(let real): JuluValue(kind: JULU_FLOAT, integer: 0, real: real, items: nil, length: 0)
        case .text(let text): list(JULU_TEXT, Array(text.utf8))
        case .ints(let ints): list(JULU_INTS, ints.map(Int64.init))
        case .floats(let floats): list(JULU_FLOATS, floats)
        case .texts(let texts): list(JULU_TEXTS, texts.map { lend(.text($0)) })
        }
    }

    private func list<T: BitwiseCopyable>(_ kind: Int32, _ items: [T]) -> JuluValue {
        let block = UnsafeMutablePointer<T>.allocate(capacity: items.count)
        block.initialize(from: items, count: items.count)
        blocks.append(UnsafeRawPointer(block))
        return JuluValue(kind: kind, integer: 0, real: 0, items: block, length: items.count)
    }
}
