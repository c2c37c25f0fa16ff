package script

import "math"

// Value is an Integer, a float64, a string, a Record, a Function, a *List, a piece
// of memory from Array, or nil for what has no value yet. Null and false are 0.
type Value any

// Integer is a number that C divides without a remainder.
type Integer int64

// Record is an object, the host's or the text's own.
type Record map[string]Value

// Function is the host's, the library's or the text's own.
type Function func(*Call) Value

// List is an array of anything but floats, or the address of a variable.
type List struct {
	cells []*cell
	// element is nil unless the list was declared with a type.
	element *Type
}

// cell is a variable, or an item of a list.
type cell struct {
	name  string
	typed *Type
	value Value
}

// memory is one allocation. All data is floats, since that is all that the tasks draw from.
type memory struct{ floats []float32 }

// view is a value that lies in a memory. A pointer is a view of what it points at,
// and with no memory it is an offset, as GL takes them.
type view struct {
	memory *memory
	at     int
	of     *Type
}

// NewList makes a list of the values.
//
//go:noinline
func NewList(values ...Value) *List {
	list := &List{}
	for _, value := range values {
		list.cells = append(list.cells, &cell{value: value})
	}
	return list
}

// Array offers floats to a text, which may change them.
//
//go:noinline
func Array(floats []float32, element *Type) Value {
	return view{&memory{floats}, 0, arrayOf(element, 4*len(floats)/element.bytes)}
}

// Block offers one vector or matrix.
func Block(floats []float32, of *Type) Value { return view{&memory{floats}, 0, of} }

// bytes is the size of the value, or for a pointer all that lies after it.
//
//go:noinline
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
	end := v.at + v.bytes()
	if v.memory == nil || v.at < 0 || v.at%4 != 0 || end > 4*len(v.memory.floats) {
		Fail("outOfArray")
	}
	return v.memory.floats[v.at/4 : end/4]
}

//go:noinline
func (v view) length() int { return v.bytes() / max(v.of.element.bytes, 1) }

func (v view) pointer(element *Type) view { return view{v.memory, v.at, pointerTo(element)} }

//go:noinline
func asNumber(value Value) (number float64, is bool) {
	switch value := value.(type) {
	case Integer:
		return float64(value), true
	case float64:
		return value, true
	case view:
		return float64(value.at), value.memory == nil
	}
	return 0, false
}

func toNumber(value Value) float64 {
	number, is := asNumber(value)
	if !is {
		Fail("notNumber")
	}
	return number
}

// toInteger gives the same on every processor, even for what does not fit.
func toInteger(value Value) Integer {
	if whole, is := value.(Integer); is {
		return whole
	}
	if number := toNumber(value); math.Abs(number) < 1<<62 {
		return Integer(number)
	}
	return 0
}

func lengthOf(value Value) int {
	length := toInteger(value)
	if length < 0 || length > MostBytes/4 {
		Fail("tooMuchMemory", "most", MostBytes>>10)
	}
	return int(length)
}

//go:noinline
func isTrue(value Value) bool {
	number, is := asNumber(value)
	return value != nil && (!is || number != 0)
}

func truth(holds bool) Integer {
	if holds {
		return 1
	}
	return 0
}

// Call is one call to a Function.
type Call struct {
	// Name is the function's, as the text spelt it.
	Name string
	Line int
	// Target is the variable that the result is for, if there is one.
	Target string
	Args   []Value
}

// Takes fails unless the call has from least to most arguments.
func (c *Call) Takes(least, most int) {
	if len(c.Args) < least || len(c.Args) > most {
		Fail("arguments", "name", c.Name, "wanted", min(max(len(c.Args), least), most), "found", len(c.Args))
	}
}

//go:noinline
func (c *Call) refuse(code string, index int) { Fail(code, "name", c.Name, "place", index+1) }

// IsNumber reports whether an argument is a number, or null.
func (c *Call) IsNumber(index int) bool {
	_, is := asNumber(c.Args[index])
	return is
}

// Int is an argument as one of GL's 32-bit integers.
func (c *Call) Int(index int) int {
	if !c.IsNumber(index) {
		c.refuse("wantsNumber", index)
	}
	return int(min(max(toInteger(c.Args[index]), math.MinInt32), math.MaxInt32))
}

// Text is an argument that is a string.
func (c *Call) Text(index int) string {
	text, is := c.Args[index].(string)
	if !is {
		c.refuse("wantsName", index)
	}
	return text
}

// Floats are those of an array, or all that lie after a pointer.
func (c *Call) Floats(index int) []float32 {
	data, is := c.Args[index].(view)
	if !is || data.memory == nil {
		c.refuse("wantsData", index)
	}
	return data.floats()
}

// Flat is the first floats of the arguments from one on, be they numbers or arrays.
func (c *Call) Flat(from, most int) []float32 { return flatten(nil, c.Args[from:], most, 0) }

// Fill gives values to the variables at an address, as glGenBuffers does.
func (c *Call) Fill(index, count int, value func(name string) Value) {
	list, is := c.Args[index].(*List)
	if !is || count > len(list.cells) {
		c.refuse("wantsAddress", index)
	}
	for _, target := range list.cells[:max(count, 0)] {
		target.value = value(target.name)
	}
}

// Each passes the numbers at an address to a function, as glDeleteBuffers needs.
func (c *Call) Each(index, count int, use func(int)) {
	list, is := c.Args[index].(*List)
	if !is || count > len(list.cells) {
		c.refuse("wantsAddress", index)
	}
	for _, target := range list.cells[:max(count, 0)] {
		use(int(toInteger(target.value)))
	}
}

// flatten appends floats until there are the most asked for.
func flatten(floats []float32, values []Value, most, depth int) []float32 {
	if depth > 4 {
		Fail("tooDeep")
	}
	for _, value := range values {
		if len(floats) >= most {
			break
		}
		switch value := value.(type) {
		case view:
			more := value.floats()
			floats = append(floats, more[:min(len(more), most-len(floats))]...)
		case *List:
			if len(value.cells) == 0 && depth > 0 {
				Fail("notNumber")
			}
			for _, item := range value.cells[:min(len(value.cells), most-len(floats))] {
				floats = flatten(floats, []Value{item.value}, most, depth+1)
			}
		default:
			floats = append(floats, float32(toNumber(value)))
		}
	}
	return floats
}
