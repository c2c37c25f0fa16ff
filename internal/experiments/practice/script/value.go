package script

import "math"

// Value is a number, a string, a Record, a Function, a *List, a piece of memory
// from Array, a pointer, or nil for what has no value yet. False is 0.
type Value any

// Integer is C's int.
type Integer int64

// Record is an object, the host's or the text's own.
type Record map[string]Value

// Function is the host's or the library's.
type Function func(*Call) Value

// missing is one of JavaScript's two ways to have no value.
type missing string

const (
	// Null is JavaScript's.
	Null      missing = "null"
	undefined missing = "undefined"
)

// List is an array of anything but floats. Its type is nil in JavaScript, and for items in braces.
type List struct {
	cells []*cell
	of    *Type
}

// cursor is a pointer into a list, an iterator of one, or the address of a variable.
type cursor struct {
	list *List
	at   int
}

// cell is a variable, or an item of a list. A reference's value is the place that it stands for.
type cell struct {
	name  string
	typed *Type
	value Value
	qualities
	// isBarred is set for a variable that a lambda has not captured.
	isBarred bool
}

// memory is one allocation. All data is floats, since that is all that the tasks draw from.
type memory struct {
	floats []float32
	name   string
	// epoch counts how often the floats were moved or deleted, and reserved is the room before they move again.
	epoch, reserved int
}

// view is a value that lies in a memory. A pointer is a view of what it points at,
// and with no memory it is an offset, as GL takes them.
type view struct {
	memory  *memory
	at      int
	of      *Type
	epoch   int
	isConst bool
}

// unsetBits fill the floats that C++ leaves as it found them. They are a NaN that no arithmetic makes.
const unsetBits = 0x7FC0DEAD

// IsUnset reports whether a float was never given a value.
func IsUnset(value float32) bool { return math.Float32bits(value) == unsetBits }

// NewList makes a JavaScript array of the values.
func NewList(values ...Value) *List {
	list := &List{}
	for _, value := range values {
		list.cells = append(list.cells, &cell{value: value})
	}
	return list
}

// Items offers a std::vector of the host's objects, or of indices. JavaScript takes it for an array.
func Items(values ...Value) *List {
	list := NewList(values...)
	list.of = vectorOf(loose)
	if _, is := values[0].(Integer); is {
		list.of = vectorOf(uintType)
		for _, index := range list.cells {
			index.typed, index.value = uintType, toScalar(index.value, uintType)
		}
	}
	return list
}

// Array offers floats to a text, which may change them: as a C array, or as a Float32Array.
func Array(floats []float32, element *Type) Value {
	return Block(floats, arrayOf(element, 4*len(floats)/element.bytes))
}

// Pointer offers them as what "new" gives.
func Pointer(floats []float32, element *Type) Value { return Block(floats, pointerTo(element)) }

// Vector offers them as a std::vector.
func Vector(floats []float32, element *Type) Value { return Block(floats, vectorOf(element)) }

// Block offers one vector or matrix.
func Block(floats []float32, of *Type) Value { return view{memory: &memory{floats: floats}, of: of} }

// bytes is the size of the value, or for a pointer all that lies after it.
func (v view) bytes() int {
	if v.of.kind != vectorType && v.of.kind != pointerType {
		return v.of.bytes
	}
	if v.memory == nil {
		return 0
	}
	return max(4*len(v.memory.floats)-v.at, 0)
}

// floats are the value's own, not a copy.
func (v view) floats() []float32 {
	if v.memory != nil && v.epoch != v.memory.epoch && v.of.kind != vectorType {
		Fail("dangling")
	}
	// The sum of the two could overflow.
	if v.memory == nil || v.at < 0 || v.at%4 != 0 || v.bytes() > 4*len(v.memory.floats)-v.at {
		Fail("outOfArray")
	}
	return v.memory.floats[v.at/4:][:v.bytes()/4]
}

// read gives the floats to work with, which must all have values.
func (v view) read() []float32 {
	floats := v.floats()
	for _, value := range floats {
		if IsUnset(value) {
			Fail("unset", "name", brief(v.memory.name))
		}
	}
	return floats
}

func (v view) length() int { return v.bytes() / max(v.of.element.bytes, 1) }

// part is what lies so many bytes on.
func (v view) part(offset int, of *Type) view {
	if v.of.kind == vectorType && v.memory != nil {
		v.epoch = v.memory.epoch
	}
	if v.of.kind == pointerType {
		v.isConst = v.of.toConst
	}
	v.at, v.of = v.at+offset, of
	return v
}

func (v view) pointer(element *Type) view {
	made := v.part(0, pointerTo(element))
	made.of.toConst = made.isConst
	return made
}

// typeOf is what C++ would say of a value or a place, or loose.
func typeOf(value Value) *Type {
	switch value := value.(type) {
	case Integer:
		return intType
	case wide:
		return value.of
	case float32:
		return Float
	case float64:
		return doubleType
	case view:
		return value.of
	case cursor:
		if value.list.of != nil {
			return pointerTo(value.list.of.element)
		}
	case *List:
		if value.of != nil {
			return value.of
		}
	case *cell:
		if value.typed != nil && value.typed.kind != looseType {
			return value.typed
		}
		return typeOf(value.value)
	}
	return loose
}

func sizeOfType(of *Type) Value {
	if of.bytes == 0 && of.kind != arrayType {
		Unsupported("", "sizeof(class)")
	}
	return wide{int64(of.bytes), ulongType}
}

func lengthOf(value Value) int {
	length := toInteger(value)
	if length < 0 || length > MostBytes/4 {
		Fail("tooMuchMemory", "most", MostBytes>>10)
	}
	return int(length)
}

func isTrue(value Value) bool {
	if pointer, is := value.(view); is && pointer.memory == nil {
		return pointer.at != 0
	}
	number, is := asNumber(value)
	return value != nil && value != "" && (!is || number != 0 && !math.IsNaN(number))
}

func truth(holds bool) Integer {
	if holds {
		return 1
	}
	return 0
}
